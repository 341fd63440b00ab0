// What is fixed to the horizon: the bearing tape, and a box and a label for each contact.

import { RADIAN, wrap } from "../angles.js";
import { styled } from "../dom.js";
import { GRADES, grade } from "../risk.js";
import * as THREE from "../vendor/three.module.js";
import * as words from "../words.js";
import { DISTANCE, Plates, pointAt, Strokes } from "./drawing.js";

/** @import { Contact } from "../protocol.js" */
/** @import { State } from "../state.js" */
/** @import { Sweep } from "../sweep.js" */
/** @import { Line } from "./drawing.js" */
/** @typedef {{ bearing: number, elevation: number, width: number, height: number }} Patch its middle and size */
/** @typedef {{ pixel: number, width: number, height: number }} Screen degrees in a pixel, and its size in pixels */

const TAPE_PX = 44;
const ALARM_BAR_PX = 46;
const MOST_LABELS = 24;
/** Across and up from a label's first choice, in its own size, nearest first. */
const PLACES = [0, -1, 1, -2, 2, -3, 3, -4, 4]
  .flatMap((across) => Array.from({ length: 12 }, (_, up) => [0.55 * across, 0.35 * up]))
  .sort(([x0, y0], [x1, y1]) => Math.hypot(3 * x0, y0) - Math.hypot(3 * x1, y1));

/** @param {Patch} one @param {Patch} other */
const overlap = (one, other) =>
  2 * Math.abs(wrap(one.bearing - other.bearing)) < one.width + other.width &&
  2 * Math.abs(one.elevation - other.elevation) < one.height + other.height;

/** @param {Contact} contact @param {number} margin @returns {Patch} */
function outline({ probe_bearing_deg, width_deg, top_deg, bottom_deg }, margin) {
  const [top, bottom] = [top_deg ?? 0, bottom_deg ?? 0];
  const [width, height] = [(width_deg ?? 0) + 2 * margin, top - bottom + 2 * margin];
  return { bearing: probe_bearing_deg, elevation: (top + bottom) / 2, width, height };
}

/** @param {Contact} contact @param {State} state @returns {Line[]} */
function caption(contact, { unit, selected }) {
  const colour = styled(`over-${grade(contact)}`);
  const [interval, approach] = [words.interval(contact, unit), words.approach(contact, unit)];
  const chosen = contact.id === selected;
  const lines = [
    { text: `${contact.id}  ${words.title(contact)}`, colour, bold: true, size: 14 },
    { text: words.distance(contact.range_m, unit) + (interval && `  (${interval})`) },
    {
      text:
        chosen || grade(contact) !== "clear"
          ? approach && (approach === "opening" ? "Opening" : `CPA ${approach}`)
          : "",
    },
    { text: chosen ? words.motion(contact) : "" },
    { text: words.alarm(contact).toUpperCase(), colour, bold: true, size: 12 },
  ];
  return lines.filter(({ text }) => text);
}

export class Overlay extends THREE.Group {
  #strokes = new Strokes();
  #plates = new Plates();
  /** Where a flat screen faces, to which text must lie square. @type {{ bearing: number, elevation: number } | null} */
  #flat = null;
  /** What selects each contact. @type {{ id: number, patch: Patch }[]} */
  #targets = [];
  /** @type {Patch[]} */
  labels = [];

  constructor() {
    super();
    this.add(this.#strokes, this.#plates);
  }

  /** The contact at a place, or 0. @param {number} bearing @param {number} elevation @param {number} reach */
  pick(bearing, elevation, reach) {
    const point = { bearing, elevation, width: 2 * reach, height: 2 * reach };
    const hits = this.#targets.filter(({ patch }) => overlap(patch, point));
    return hits.sort((one, other) => one.patch.width - other.patch.width)[0]?.id ?? 0;
  }

  /** @param {THREE.Mesh} mesh @param {number} bearing @param {number} elevation @param {number} pixel */
  #hang(mesh, bearing, elevation, pixel) {
    mesh.position.copy(pointAt(bearing, elevation));
    const facing = this.#flat ?? { bearing, elevation: 0 };
    const depth = mesh.position.dot(pointAt(facing.bearing, facing.elevation)) / DISTANCE;
    mesh.rotation.set(facing.elevation / RADIAN, -facing.bearing / RADIAN, 0, "YXZ");
    mesh.scale.setScalar((Math.max(depth, 0) * pixel) / RADIAN);
  }

  /** @param {State} state @param {Sweep} sweep @param {Screen} screen */
  #tape({ gaze, bow, scan }, sweep, { pixel }) {
    const step = [1, 2, 5, 10, 30].find((degrees) => degrees / pixel > 80) ?? 30;
    const [line, colour] = [-TAPE_PX * pixel, styled("over")];
    const first = Math.floor((gaze.bearing - gaze.span) / step) * 5;
    for (let tick = first; (tick * step) / 5 < gaze.bearing + gaze.span; tick++) {
      const at = (tick * step) / 5;
      this.#strokes.stroke(
        [
          [at, line],
          [at, line - (tick % 5 ? 5 : 11) * pixel],
        ],
        1.4 * pixel,
        colour,
      );
      if (tick % 5) continue;
      const { mesh } = this.#plates.get("tape", [{ text: words.bearing(at), size: 12 }], { back: "transparent" });
      this.#hang(mesh, at - pixel, line - 24 * pixel, pixel);
    }
    const mark = [
      [bow - 6 * pixel, line + 3 * pixel],
      [bow, line + 12 * pixel],
      [bow + 6 * pixel, line + 3 * pixel],
    ];
    if (scan) this.#strokes.stroke(mark, 2 * pixel, colour);
    for (let at = 0; at < 360 && sweep.phase !== "idle"; at++) {
      if (sweep.covered[at])
        this.#strokes.stroke(
          [
            [at, line],
            [at + 1, line],
          ],
          4 * pixel,
          styled("over-clear"),
        );
    }
  }

  /** Corners, in two tones so that they show on sky and on sea. @param {Patch} box @param {number} pixel
   * @param {string} colour @param {number} weight */
  #bracket({ bearing, elevation, width, height }, pixel, colour, weight) {
    const arm = Math.min(10 * pixel, width / 2.5, height / 2.5);
    for (const [thick, tone] of /** @type {const} */ ([
      [weight + 1.6, styled("shade")],
      [weight, colour],
    ])) {
      for (const [across, up] of [
        [-1, -1],
        [-1, 1],
        [1, -1],
        [1, 1],
      ]) {
        const [x, y] = [bearing + (across * width) / 2, elevation + (up * height) / 2];
        this.#strokes.stroke(
          [
            [x - across * arm, y],
            [x, y],
            [x, y - up * arm],
          ],
          thick * pixel,
          tone,
        );
      }
    }
  }

  /** A label takes the nearest place on the screen that is clear of every box and label. With none, there is no label.
   * @param {Contact} contact @param {Patch} box @param {State} state @param {Screen} screen */
  #label(contact, box, state, { pixel, height: screenHeight }) {
    const colour = styled(`over-${grade(contact)}`);
    const { mesh, width, height } = this.#plates.get("label", caption(contact, state), { edge: colour });
    const [top, size] = [box.elevation + box.height / 2, { width: (width + 6) * pixel, height: (height + 6) * pixel }];
    const edge = state.gaze.elevation + RADIAN * Math.atan(((screenHeight / 2 - ALARM_BAR_PX) * pixel) / RADIAN);
    const lowest = (16 + height / 2) * pixel;
    const ceiling = Math.max(edge - size.height / 2, lowest);
    const first = Math.min(Math.max(top, 0) + lowest, ceiling);
    const obstacles = [
      ...this.#targets.map(({ patch }) => patch).filter((one) => one.height < ceiling / 2),
      ...this.labels,
    ];
    const label = PLACES.map(([across, up]) => ({
      ...size,
      bearing: box.bearing + across * size.width,
      elevation: first + up * size.height,
    }))
      .filter(
        ({ bearing }) =>
          bearing === box.bearing || 2 * Math.abs(wrap(bearing - state.gaze.bearing)) + size.width < state.gaze.span,
      )
      .find((place) => place.elevation <= ceiling && !obstacles.some((other) => overlap(other, place)));
    mesh.visible = Boolean(label);
    if (!label) return;
    const foot = label.elevation - (height / 2) * pixel;
    if (foot > top)
      this.#strokes.stroke(
        [
          [box.bearing, top],
          [label.bearing, foot],
        ],
        1.2 * pixel,
        styled("shade"),
      );
    this.#hang(mesh, label.bearing, label.elevation, pixel);
    this.labels.push(label);
    this.#targets.push({ id: contact.id, patch: label });
  }

  /** @param {State} state @param {Sweep} sweep @param {Screen} screen @param {boolean} immersed */
  draw(state, sweep, screen, immersed) {
    const { gaze, selected } = state;
    this.#flat = immersed ? null : gaze;
    this.#tape(state, sweep, screen);
    const boxed = state.sighted
      .map((contact) => ({ contact, box: outline(contact, 4 * screen.pixel) }))
      .filter(
        ({ box }) => Math.abs(wrap(box.bearing - gaze.bearing)) < (immersed ? 0.8 : 0.55) * gaze.span + box.width / 2,
      );
    this.#targets = boxed.map(({ contact, box }) => ({ id: contact.id, patch: box }));
    this.labels = [];
    for (const { contact, box } of boxed.toReversed()) {
      const colour = styled(contact.status === "coasting" ? "over" : `over-${grade(contact)}`);
      this.#bracket(box, screen.pixel, colour, contact.id === selected ? 3.5 : 2);
    }
    // Among equals in order of number, so that labels do not change places as ranges do.
    /** @param {{ contact: Contact }} one */
    const claim = ({ contact }) => (contact.id === selected ? 0.5 : GRADES.indexOf(grade(contact)));
    boxed.sort((one, other) => claim(one) - claim(other) || one.contact.id - other.contact.id);
    for (const { contact, box } of boxed.slice(0, MOST_LABELS)) this.#label(contact, box, state, screen);
    this.#strokes.finish();
    this.#plates.finish();
  }
}
