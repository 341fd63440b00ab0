"""YOLO through OpenVINO."""

from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.offline import keep_offline

_STRIDE = 32
_MOST_CANDIDATES = 3000
_MOST_BOXES = 300
_PADDING = (114, 114, 114)


class Network:
    def __init__(self, path: Path, device: str) -> None:
        keep_offline()
        import openvino as ov
        from openvino.frontend import FrontEndManager

        core = ov.Core()
        try:
            # Core.read_model would try every other format too, and print each one's complaint.
            reader = FrontEndManager().load_by_framework("ir")
            model = reader.convert(reader.load(str(path)))
            self.labels = model.get_rt_info(["model_info", "labels"]).astype(str).split()
        except Exception as error:  # OpenVINO's failures share no narrower base.
            raise Refusal(f"{path} is not a detector; give the .xml file that `periscope train` writes.") from error
        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        # In bfloat16, OpenVINO's choice where it can, box edges 4,000 px along a strip move in steps of 16 px.
        precision = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}
        try:
            self._request = core.compile_model(steps.build(), device.upper(), precision).create_infer_request()
        except RuntimeError as error:
            raise Refusal(
                f"OpenVINO cannot use the device '{device}'; choose from {', '.join(core.available_devices)}."
            ) from error

    def __call__(self, picture: Picture, threshold: float) -> list[Box]:
        """A box's score is the sum over classes: a speck that may be any of three ships is still surely a ship."""
        height, width = picture.shape[:2]
        padded = cv2.copyMakeBorder(
            picture, 0, -height % _STRIDE, 0, -width % _STRIDE, cv2.BORDER_CONSTANT, value=_PADDING
        )
        rgb = cv2.cvtColor(padded, cv2.COLOR_BGR2RGB)
        output = self._request.infer(rgb[None], share_inputs=True, share_outputs=True)[0][0]
        sums = output[4:].sum(0)
        best = np.flatnonzero(sums >= threshold)
        best = best[np.argsort(-sums[best])[:_MOST_CANDIDATES]]
        found, sums = output[:, best], sums[best]
        corners = np.concatenate([found[:2] - found[2:4] / 2, found[:2] + found[2:4] / 2]).T.tolist()
        keep = cv2.dnn.NMSBoxes([(x0, y0, x1 - x0, y1 - y0) for x0, y0, x1, y1 in corners], sums.tolist(), 0.0, 0.6)[
            :_MOST_BOXES
        ]
        return [
            Box(self.labels[found[4:, index].argmax()], min(float(sums[index]), 1.0), *corners[index]) for index in keep
        ]
