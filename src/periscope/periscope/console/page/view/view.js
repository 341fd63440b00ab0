// The periscope's view: one scene, for the flat screen and for a headset.

import { RADIAN } from "../angles.js";
import { styled } from "../dom.js";
import * as THREE from "../vendor/three.module.js";
import { DISTANCE } from "./drawing.js";
import { Hud } from "./hud.js";
import { Overlay } from "./overlay.js";
import { Sphere } from "./sphere.js";

/** @import { State } from "../state.js" */
/** @import { Sweep } from "../sweep.js" */

/** Text this large can be read in a headset, and a field this wide without turning the eyes far. */
const HEADSET = { pixel: 0.085, width: 620, height: 500 };
const HEADSET_SPAN = 70;

// Pictures and style sheet colours go to the screen as they are.
THREE.ColorManagement.enabled = false;

/** @param {THREE.Vector3} ray */
export const anglesOf = ({ x, y, z }) => ({
  bearing: Math.atan2(x, -z) * RADIAN,
  elevation: Math.atan2(y, Math.hypot(x, z)) * RADIAN,
});

export class View {
  scene = new THREE.Scene();
  camera = new THREE.PerspectiveCamera(50, 1, 0.1, 10 * DISTANCE);
  /** Carries the camera and the controllers. */
  rig = new THREE.Group();
  sphere = new Sphere();
  overlay = new Overlay();
  hud = new Hud();

  /** @param {HTMLCanvasElement} canvas @param {State} state @param {Sweep} sweep */
  constructor(canvas, state, sweep) {
    this.canvas = canvas;
    this.state = state;
    this.sweep = sweep;
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, depth: false });
    this.renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    this.scene.add(this.sphere.sky, this.overlay, this.rig.add(this.camera.add(this.hud, this.sphere.binoculars)));
  }

  get immersed() {
    return this.renderer.xr.isPresenting;
  }

  /** The bearing and elevation at a place on the flat screen. @param {number} x @param {number} y in pixels */
  at(x, y) {
    const { clientWidth, clientHeight } = this.canvas;
    return anglesOf(
      new THREE.Vector3((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight, 0.9).unproject(this.camera),
    );
  }

  /** Where the headset points. */
  followHead() {
    const { xr } = this.renderer;
    xr.updateCamera(this.camera);
    const ray = new THREE.Vector3(0, 0, -1).transformDirection(xr.getCamera().matrixWorld);
    return { ...anglesOf(ray), span: HEADSET_SPAN };
  }

  #aim() {
    const { bearing, elevation, span } = this.state.gaze;
    const [width, height] = [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
    const slope = (2 * Math.tan(span / 2 / RADIAN)) / width;
    const size = this.renderer.getSize(new THREE.Vector2());
    if (size.x !== width || size.y !== height || this.renderer.getPixelRatio() !== devicePixelRatio) {
      this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    Object.assign(this.camera, { aspect: width / height, fov: 2 * RADIAN * Math.atan((slope * height) / 2) });
    this.camera.updateProjectionMatrix();
    this.camera.position.set(0, 0, 0);
    this.camera.rotation.set(elevation / RADIAN, 0, 0);
    this.rig.rotation.y = -bearing / RADIAN;
    return { pixel: slope * RADIAN, width, height };
  }

  /** Lays the scene out again. */
  update() {
    const { state, sweep, immersed } = this;
    const screen = immersed ? HEADSET : this.#aim();
    const blind = state.fault && !state.reviewed;
    this.sphere.show(state.picture, styled(blind ? "blind-tint" : "tint"));
    this.overlay.draw(state, sweep, screen, immersed);
    this.hud.draw(state, sweep, screen, immersed);
  }

  render() {
    this.renderer.render(this.scene, this.camera);
  }
}
