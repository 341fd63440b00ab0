import numpy as np
import pytest
from cv_bridge import CvBridge

from periscope.detection.boxes import Box
from periscope.nodes import topics
from periscope.recordings.messages import seconds
from support import PERISCOPE, free_port

pytestmark = [pytest.mark.system, pytest.mark.browser]


def boxes(found):
    return [
        Box.centred("", 1, one.bbox.center.position.x, one.bbox.center.position.y, one.bbox.size_x, one.bbox.size_y)
        for one in found.detections
    ]


def test_the_wake_of_gazebos_vehicle_is_found_and_shown(start, ear, page):
    ear.listen(topics.WAKES, topics.TRUE_WAKES, topics.THERMAL)
    run = start(*PERISCOPE, "wake", "sim", "--port", port := free_port())

    def agreed():
        truths = {seconds(one): boxes(one) for one in ear.heard[topics.TRUE_WAKES][-20:]}
        return any(
            box.iou(true) > 0.5
            for one in ear.heard[topics.WAKES][-1:]
            for box in boxes(one)
            for true in truths.get(seconds(one), ())
        )

    ear.until(lambda: agreed() and ear.heard[topics.THERMAL])
    kelvin = CvBridge().imgmsg_to_cv2(ear.heard[topics.THERMAL][-1]) / 100
    # The buoy lies 14 m west and 10 m north of a camera 38 m up, whose focal length is 686 px.
    assert (np.median(kelvin), kelvin[256 - 181, 320 - 253]) == pytest.approx((288, 285), abs=1)
    page.goto(f"http://127.0.0.1:{port}")
    ear.until(lambda: "in view" in page.inner_text("#wakes"))
    run.find("nodes wake_detector").suspend()
    ear.until(lambda: "BLIND" in page.inner_text("#wakes"))
    run.find("nodes wake_detector").resume()
    run.press_ctrl_c()
    assert (run.finish(20), "Traceback" in run.output) == (0, False)
