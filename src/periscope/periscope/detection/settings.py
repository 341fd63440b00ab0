"""The detector's settings."""

from pathlib import Path

from pydantic import Field

from periscope.errors import Refusal
from periscope.flow import LANES
from periscope.settings import Settings

SHIPPED_MODEL = Path(__file__).with_name("weights") / "vessels.xml"


class DetectorSettings(Settings):
    model: str = ""
    """A YOLO model as OpenVINO's .xml, .pt or .onnx; empty for the shipped weights."""
    class_map: str = ""
    """The model's classes to keep, by name or number, each with its label: `boat=small_boat,3=buoy`."""
    device: str = "cpu"
    """cpu, gpu (Intel's), cuda or cuda:N, or any other of OpenVINO's devices."""
    lanes: int = Field(default=LANES, ge=1, le=LANES)
    """Pictures that are searched at once. 2 gets through more of them, and 1 answers each sooner."""
    threshold: float = Field(0.35, ge=0, le=1)
    """The lowest score kept. Lower finds fainter vessels, and more that are not there."""

    def model_path(self) -> Path:
        path = Path(self.model).expanduser() if self.model else SHIPPED_MODEL
        if not path.is_file():
            raise Refusal(f"There is no model at {path}; give a YOLO model as .xml, .pt or .onnx.")
        return path
