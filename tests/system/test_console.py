import os
import shutil

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from support import PERISCOPE, free_port

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = [pytest.mark.system, pytest.mark.browser, pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")]


@pytest.fixture
def page():
    # The browser is the system's, and must not load the environment's libraries.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    flags = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, env=environment, args=flags)
        yield browser.new_page(viewport={"width": 1280, "height": 800})
        browser.close()


def pixels(locator):
    return cv2.imdecode(np.frombuffer(locator.screenshot(), np.uint8), cv2.IMREAD_COLOR).astype(int)


def test_the_page_shows_the_panorama_its_labels_and_the_waterfall_and_says_when_it_cannot(start, ear, page):
    port, faults = free_port(), []
    page.on("pageerror", lambda error: faults.append(error))
    run = start(*PERISCOPE, "sim", "--port", port)
    ear.until_tracking()
    assert f"http://127.0.0.1:{port}/" in run.output
    page.goto(f"http://127.0.0.1:{port}/")
    expect(page.locator("#forward .tag", has_text="container ship").first).to_be_visible(timeout=60_000)
    expect(page.locator("#mode")).to_have_text("SIM")
    expect(page.locator("#heading")).to_have_text("090°")
    expect(page.locator("#pinging")).to_have_text("Side-scan", timeout=20_000)
    assert pixels(page.locator("#waterfall"))[:6].mean() > 30

    # Sky above and sea below, with the horizon where the pane puts it.
    view = np.median(pixels(page.locator("#view")).mean(2), 1)
    assert np.argmin(np.diff(view[40:])) + 40 == pytest.approx(0.66 * len(view), abs=4)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#gaze")).to_have_text("5° stbd")

    detector = run.find("nodes vessel_detector")
    detector.suspend()
    expect(page.locator("#alarm")).to_contain_text("BLIND", timeout=10_000)
    detector.resume()
    expect(page.locator("#alarm")).to_be_hidden(timeout=20_000)
    run.press_ctrl_c()
    expect(page.locator("#alarm")).to_contain_text("DISCONNECTED", timeout=10_000)
    assert run.finish(20) == 0
    assert not faults
