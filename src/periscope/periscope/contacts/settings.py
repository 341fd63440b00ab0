"""The estimator's settings."""

from pydantic import Field

from periscope.settings import Settings


class EstimatorSettings(Settings):
    eye_m: float = Field(0.4, gt=0, le=500)
    """Height of the camera above the sea."""
    layback_m: float = Field(0.0, ge=0)
    """Distance from own ship aft to the camera, until `probe/layback` gives it. 0 is a camera on board."""
    own_length_m: float = Field(18.0, gt=0)
    """Own ship's length. With her beam, it sets the sector in which she is not taken for a contact."""
    own_beam_m: float = Field(5.4, gt=0)
    """Own ship's beam."""
