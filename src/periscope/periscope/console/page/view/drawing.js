// Lines and plates of text in the scene. Its axes are east, up and south.

import { RADIAN } from "../angles.js";
import { element, penOf, styled } from "../dom.js";
import * as THREE from "../vendor/three.module.js";

/** @typedef {{ text: string, colour?: string, size?: number, bold?: boolean }} Line */

/** So far that both eyes see an overlay on its ship. */
export const DISTANCE = 100;
const SHARPNESS = 2;
const OVERLAID = { transparent: true, depthTest: false, side: THREE.DoubleSide };

/** @param {number} bearing @param {number} elevation */
export const pointAt = (bearing, elevation) =>
  new THREE.Vector3().setFromSphericalCoords(DISTANCE, (90 - elevation) / RADIAN, (180 - bearing) / RADIAN);

/** Strokes between places given as bearing and elevation, all in one mesh. */
export class Strokes extends THREE.Mesh {
  /** @type {number[]} */
  #corners = [];
  /** @type {number[]} */
  #colours = [];

  constructor() {
    super(new THREE.BufferGeometry(), new THREE.MeshBasicMaterial({ ...OVERLAID, vertexColors: true }));
    Object.assign(this, { frustumCulled: false, renderOrder: 1 });
  }

  /** @param {number[][]} places @param {number} width in degrees @param {string} colour */
  stroke(places, width, colour) {
    const rgb = new THREE.Color(colour).toArray();
    for (const [index, [x1, y1]] of places.slice(1).entries()) {
      const [x0, y0] = places[index];
      const scale = width / 2 / (Math.hypot(x1 - x0, y1 - y0) || 1);
      const [dx, dy] = [(x1 - x0) * scale, (y1 - y0) * scale];
      const [a, b] = [pointAt(x0 - dx + dy, y0 - dy - dx), pointAt(x0 - dx - dy, y0 - dy + dx)];
      const [c, d] = [pointAt(x1 + dx + dy, y1 + dy - dx), pointAt(x1 + dx - dy, y1 + dy + dx)];
      for (const corner of [a, b, c, b, c, d]) {
        this.#corners.push(corner.x, corner.y, corner.z);
        this.#colours.push(...rgb);
      }
    }
  }

  /** Shows what has been stroked since the last time, and no more. */
  finish() {
    this.geometry.dispose();
    this.geometry = new THREE.BufferGeometry()
      .setAttribute("position", new THREE.Float32BufferAttribute(this.#corners.splice(0), 3))
      .setAttribute("color", new THREE.Float32BufferAttribute(this.#colours.splice(0), 3));
  }
}

/** @param {Line[]} lines @param {string} back @param {string} edge */
function paint(lines, back, edge) {
  const canvas = element("canvas");
  const pen = penOf(canvas);
  /** @param {Line} line */
  const font = ({ size = 13, bold }) => `${bold ? 700 : 500} ${size}px ${styled("font")}`;
  const widths = lines.map((line) => Object.assign(pen, { font: font(line) }).measureText(line.text).width);
  const width = Math.ceil(Math.max(...widths)) + 18;
  const height = lines.reduce((sum, { size = 13 }) => sum + size + 4, 8);
  Object.assign(canvas, { width: width * SHARPNESS, height: height * SHARPNESS });
  pen.scale(SHARPNESS, SHARPNESS);
  pen.roundRect(0, 0, width, height, 4);
  pen.clip();
  Object.assign(pen, { fillStyle: back, textBaseline: "middle" }).fill();
  Object.assign(pen, { fillStyle: edge }).fillRect(0, 0, 3, height);
  let top = 5;
  for (const line of lines) {
    const tall = (line.size ?? 13) + 4;
    Object.assign(pen, { font: font(line), fillStyle: line.colour ?? styled("over") });
    pen.fillText(line.text, 10, top + tall / 2);
    top += tall;
  }
  const map = Object.assign(new THREE.CanvasTexture(canvas), { generateMipmaps: false, minFilter: THREE.LinearFilter });
  const mesh = new THREE.Mesh(
    new THREE.PlaneGeometry(width, height),
    new THREE.MeshBasicMaterial({ ...OVERLAID, map }),
  );
  return { mesh: Object.assign(mesh, { renderOrder: 2, visible: false }), width, height };
}

/** Plates of text, measured in pixels. Each is painted once, and kept for as long as it is asked for. */
export class Plates extends THREE.Group {
  /** @type {Map<string, ReturnType<typeof paint>>} */
  #painted = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();

  /** @param {string} place tells apart two that read alike @param {Line[]} lines */
  get(place, lines, { back = styled("plate"), edge = "transparent" } = {}) {
    const key = JSON.stringify([place, lines, back, edge, styled("over")]);
    const plate = this.#painted.get(key) ?? paint(lines, back, edge);
    this.#painted.set(key, plate);
    this.#wanted.add(key);
    this.add(Object.assign(plate.mesh, { visible: true }));
    return plate;
  }

  /** Drops those that have not been asked for since the last time. */
  finish() {
    for (const [key, { mesh }] of this.#painted) {
      if (this.#wanted.has(key)) continue;
      this.#painted.delete(key);
      for (const part of [mesh.geometry, mesh.material, mesh.material.map]) part?.dispose();
      this.remove(mesh);
    }
    this.#wanted.clear();
  }
}
