// A levelled window of the tilted panorama on a plain canvas, in slices narrow enough to be flat.

import { RADIAN, toward } from "../angles.js";
import * as THREE from "../vendor/three.module.js";

/** @import { Picture } from "../state.js" */

const SLICE = 6;

/** @param {Picture} picture @param {number} bearing @param {number} elevation @returns {[number, number]} its pixel */
function locate({ bitmap, orientation }, bearing, elevation) {
  const ray = new THREE.Vector3(...toward(bearing), Math.tan(elevation / RADIAN));
  const { x, y, z } = ray.applyQuaternion(new THREE.Quaternion(...orientation).invert());
  const scale = bitmap.width / (2 * Math.PI);
  return [bitmap.width / 2 + scale * Math.atan2(-y, x), bitmap.height / 2 - scale * Math.atan2(z, Math.hypot(x, y))];
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Picture} picture
 * @param {{ bearing: number, elevation: number, span: number }} window its middle and width
 * @param {number} width @param {number} height in the pen's pixels
 */
export function drawLevelled(pen, picture, { bearing, elevation, span }, width, height) {
  const [slices, scale, period] = [Math.ceil(span / SLICE), width / span, picture.bitmap.width];
  for (let slice = 0; slice < slices; slice++) {
    const [left, right] = [slice, slice + 1].map((edge) => Math.round((edge * width) / slices));
    const at = bearing + (left + right - width) / 2 / scale;
    const [x, y] = locate(picture, at, elevation);
    /** @param {number[]} moved */
    const slope = ([u, v]) => [(((u - x + 1.5 * period) % period) - period / 2) / scale, (v - y) / scale];
    const slopes = [...slope(locate(picture, at + 1, elevation)), ...slope(locate(picture, at, elevation - 1))];
    const { a, b, c, d, e, f } = new DOMMatrix([...slopes, x, y]).inverse();
    pen.save();
    pen.beginPath();
    pen.rect(left, 0, right - left + 1, height);
    pen.clip();
    pen.translate((left + right) / 2, height / 2);
    pen.transform(a, b, c, d, e, f);
    pen.drawImage(picture.bitmap, 0, 0);
    if (Math.abs(x / period - 0.5) > 0.45) pen.drawImage(picture.bitmap, x < period / 2 ? 2 - period : period - 2, 0);
    pen.restore();
  }
}
