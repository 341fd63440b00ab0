"""The side-scan's settings."""

from pydantic import Field

from periscope.settings import Settings


class SonarSettings(Settings):
    range_m: float = Field(75.0, ge=5, le=500)
    """Slant range on each side. It limits the ping rate."""
    samples: int = Field(1024, ge=64, le=8192)
    """Samples on each side."""
    frequency_khz: float = Field(450.0, ge=10, le=2000)
    """Reported in each ping. The gain is taken to cancel absorption."""
    seed: int = Field(0, ge=0)
    """Of the speckle."""
