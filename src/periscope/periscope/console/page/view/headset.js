// The WebXR session: the head, the gaze and the controllers.

import { clamp, RADIAN, wrap } from "../angles.js";
import * as THREE from "../vendor/three.module.js";
import { DISTANCE } from "./drawing.js";
import { anglesOf } from "./view.js";

/** @import { View } from "./view.js" */

const DWELL_MS = 1000;
const REACH = 1.5;
const SNAP = 30;
/** In the xr-standard mapping. */
const [SQUEEZE, LOWER_BUTTON, UPPER_BUTTON, STICK_X, STICK_Y] = [1, 4, 5, 2, 3];

/** Why a headset cannot be used from this page, or nothing. */
export async function obstacle() {
  if (!isSecureContext) return "VR needs https: start the console with --headset, and open the link that it prints.";
  const supported = await navigator.xr?.isSessionSupported("immersive-vr").catch(() => false);
  return supported ? "" : "This browser has no headset. Start the console with --headset, and open its link in one.";
}

export class Headset {
  /** @type {Set<string>} */
  #held = new Set();
  #dwell = { id: 0, since: 0 };
  #reviewed = 0;

  /** @param {View} view @param {() => void} acknowledge */
  constructor(view, acknowledge) {
    this.view = view;
    this.acknowledge = acknowledge;
    const { xr } = view.renderer;
    xr.enabled = true;
    xr.setReferenceSpaceType("local");
    xr.addEventListener("sessionend", () => {
      view.sphere.binoculars.visible = false;
      view.state.changed();
    });
    for (const controller of [xr.getController(0), xr.getController(1)]) {
      const beam = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(), new THREE.Vector3(0, 0, -DISTANCE)]);
      const look = new THREE.LineBasicMaterial({ transparent: true, opacity: 0.5, depthTest: false });
      view.rig.add(controller.add(new THREE.Line(beam, look)));
      controller.addEventListener("select", () => {
        const { bearing, elevation } = anglesOf(new THREE.Vector3(0, 0, -1).transformDirection(controller.matrixWorld));
        view.state.select(view.overlay.pick(bearing, elevation, REACH));
      });
    }
  }

  /** It starts facing where the flat view does. */
  async enter() {
    const session = await navigator.xr?.requestSession("immersive-vr");
    if (session) await this.view.renderer.xr.setSession(session);
    this.view.state.changed();
  }

  /** @param {string} name @param {boolean} down @returns {boolean} whether it has just gone down */
  #pressed(name, down) {
    const fresh = down && !this.#held.has(name);
    if (down) this.#held.add(name);
    else this.#held.delete(name);
    return fresh;
  }

  /** @param {XRInputSource} source */
  #read({ gamepad, handedness }) {
    const { sweep, rig } = this.view;
    const [x, y] = [gamepad?.axes[STICK_X] ?? 0, gamepad?.axes[STICK_Y] ?? 0];
    if (this.#pressed(`${handedness} lower`, Boolean(gamepad?.buttons[LOWER_BUTTON]?.pressed))) sweep.advance();
    if (this.#pressed(`${handedness} upper`, Boolean(gamepad?.buttons[UPPER_BUTTON]?.pressed))) this.acknowledge();
    if (this.#pressed(`${handedness} turn`, Math.abs(x) > 0.7)) rig.rotation.y -= (Math.sign(x) * SNAP) / RADIAN;
    if (this.#pressed(`${handedness} step`, Math.abs(y) > 0.7) && sweep.phase === "done") {
      // Down steps back from the present, and up comes forward to it again.
      const { length } = sweep.frames;
      const from = this.view.state.reviewed ? this.#reviewed : length;
      this.#reviewed = clamp(from - Math.sign(y) * Math.ceil(length / 10), 0, length);
      sweep.review(this.#reviewed);
    }
  }

  /** Once for each frame of a session. @param {number} now */
  follow(now) {
    const { state, overlay, sphere, renderer } = this.view;
    const sources = [...(renderer.xr.getSession()?.inputSources ?? [])];
    for (const source of sources) this.#read(source);
    sphere.binoculars.visible = sources.some(({ gamepad }) => gamepad?.buttons[SQUEEZE]?.pressed);
    const head = this.view.followHead();
    const id = overlay.pick(head.bearing, head.elevation, REACH);
    if (id !== this.#dwell.id) this.#dwell = { id, since: now };
    else if (id && now - this.#dwell.since > DWELL_MS) {
      this.#dwell.since = Number.POSITIVE_INFINITY;
      state.select(id);
    }
    if (Math.hypot(wrap(head.bearing - state.gaze.bearing), head.elevation - state.gaze.elevation) > 0.4) {
      Object.assign(state.gaze, head);
      state.changed();
    }
  }
}
