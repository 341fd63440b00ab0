// Looking round by mouse, touch and keys.

import { clamp } from "../angles.js";

/** @import { View } from "./view.js" */

const SPANS = /** @type {const} */ ([4, 100]);
const BINOCULAR_SPAN = 12;
const USUAL_SPAN = 70;
const TAP_PX = 6;

/** @param {View} view @returns {() => void} raises or lowers the binoculars */
export function control(view) {
  const { canvas, state } = view;
  const { gaze } = state;
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();
  let travelled = 0;

  /** Zooming keeps the horizon where it is on the screen. @param {number} turn */
  function look(turn, rise = 0, zoom = 1) {
    const span = clamp(gaze.span * zoom, ...SPANS);
    const elevation = clamp(((gaze.elevation + rise) * span) / gaze.span, -70, 70);
    Object.assign(gaze, { bearing: gaze.bearing + turn, elevation, span });
    state.changed();
  }
  const binoculars = () => look(0, 0, (gaze.span > 2 * BINOCULAR_SPAN ? BINOCULAR_SPAN : USUAL_SPAN) / gaze.span);

  canvas.onpointerdown = ({ pointerId, x, y }) => {
    canvas.setPointerCapture(pointerId);
    travelled = fingers.size ? TAP_PX : 0;
    fingers.set(pointerId, { x, y });
  };
  canvas.onpointermove = ({ pointerId, x, y }) => {
    const before = fingers.get(pointerId);
    if (!before) return;
    fingers.set(pointerId, { x, y });
    travelled += Math.hypot(x - before.x, y - before.y);
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    const pinch = other ? Math.hypot(before.x - other.x, before.y - other.y) / Math.hypot(x - other.x, y - other.y) : 1;
    const scale = gaze.span / canvas.clientWidth / fingers.size;
    look((before.x - x) * scale, (y - before.y) * scale, pinch || 1);
  };
  canvas.onpointerup = ({ pointerId, offsetX, offsetY }) => {
    const { bearing, elevation } = view.at(offsetX, offsetY);
    const tapped = fingers.delete(pointerId) && travelled < TAP_PX;
    if (tapped) state.select(view.overlay.pick(bearing, elevation, (TAP_PX * gaze.span) / canvas.clientWidth));
  };
  canvas.onpointercancel = ({ pointerId }) => fingers.delete(pointerId);
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    look(0, 0, Math.exp(event.deltaY / 600));
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
    const step = gaze.span / 14;
    /** @type {Record<string, (() => void) | undefined>} */
    const moves = {
      ArrowLeft: () => look(-step),
      ArrowRight: () => look(step),
      ArrowUp: () => look(0, step),
      ArrowDown: () => look(0, -step),
      "+": () => look(0, 0, 0.8),
      "=": () => look(0, 0, 0.8),
      "-": () => look(0, 0, 1.25),
      b: binoculars,
      Home: () => look(state.bow - gaze.bearing, gaze.span / 18 - gaze.elevation),
      Escape: () => state.select(0),
    };
    if (moves[event.key]) event.preventDefault();
    moves[event.key]?.();
  });
  return binoculars;
}
