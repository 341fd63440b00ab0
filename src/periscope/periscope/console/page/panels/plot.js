// The plan plot about own ship: rings, contacts with their range intervals, and true vectors.

import { clamp, RADIAN, toward } from "../angles.js";
import { byId, fresh, say, styled, trace } from "../dom.js";
import { grade } from "../risk.js";
import * as words from "../words.js";

/** @import { Contact } from "../protocol.js" */
/** @import { State } from "../state.js" */
/** @typedef {(bearing: number, metres: number, from?: number[]) => number[]} Place */

/** The outer ring, in each unit. */
const SCALES = {
  NM: [0.25, 0.5, 1, 2, 4, 8],
  yd: [500, 1000, 2000, 4000, 8000, 16000],
  m: [500, 1000, 2000, 4000, 8000, 16000],
};
const RINGS = 4;
const VECTOR_M_PER_KNOT = (1852 * 3) / 60;

/** @param {CanvasRenderingContext2D} pen @param {Place} place
 * @param {number} bearing @param {number} span @param {number} near @param {number} far */
function wedge(pen, place, bearing, span, near, far) {
  const arc = Array.from({ length: 17 }, (_, step) => bearing + span * (step / 16 - 0.5));
  trace(pen, [...arc.map((at) => place(at, far)), ...arc.reverse().map((at) => place(at, near))]);
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen @param {Place} place @param {Contact} contact @param {number} edge
 * @param {boolean} chosen @returns {number[]} where she is drawn */
function drawContact(pen, place, contact, edge, chosen) {
  const { bearing_deg: bearing, range_m: range, course_deg, speed_kn } = contact;
  const inside = range !== null && range < edge;
  const [x, y] = place(bearing, inside ? range : edge);
  Object.assign(pen, { fillStyle: styled(grade(contact)), strokeStyle: styled(grade(contact)), globalAlpha: 0.3 });
  const [near, far] = [contact.range_low_m ?? 0, contact.range_high_m ?? edge].map((metres) => Math.min(metres, edge));
  wedge(pen, place, bearing, Math.max(4 * contact.probe_bearing_sigma_deg, range === null ? 1 : 2.5), near, far);
  Object.assign(pen, { globalAlpha: 1, lineWidth: 1.6 });
  if (inside && course_deg !== null && speed_kn !== null) {
    trace(pen, [[x, y], place(course_deg, speed_kn * VECTOR_M_PER_KNOT, [x, y])]);
    pen.stroke();
  }
  pen.beginPath();
  pen.arc(x, y, 4.5, 0, 2 * Math.PI);
  if (inside && contact.status === "tracking") pen.fill();
  else pen.stroke();
  if (chosen) pen.strokeRect(x - 9, y - 9, 18, 18);
  pen.fillText(`${contact.id}`, x + 14, y - 11);
  return [x, y];
}

/** @param {HTMLCanvasElement} canvas @param {State} state */
export function plot(canvas, state) {
  const upward = byId("upward", HTMLSelectElement);
  let scale = 3;
  /** @type {{ id: number, at: number[] }[]} */
  let drawn = [];
  /** @param {number} step */
  const zoom = (step) => {
    scale = clamp(scale + step, 0, SCALES.NM.length - 1);
    state.changed();
  };
  byId("nearer", HTMLElement).onclick = () => zoom(-1);
  byId("farther", HTMLElement).onclick = () => zoom(1);
  canvas.onclick = ({ offsetX, offsetY }) => {
    /** @param {{ at: number[] }} one */
    const apart = ({ at }) => Math.hypot(at[0] - offsetX, at[1] - offsetY);
    const [nearest] = drawn.filter((one) => apart(one) < 24).sort((one, other) => apart(one) - apart(other));
    state.select(nearest?.id ?? 0, { turn: true });
  };

  return () => {
    const { pen, width, height } = fresh(canvas);
    const { scan, unit, gaze, bow } = state;
    const [radius, outer] = [Math.max(Math.min(width, height) / 2 - 24, 1), SCALES[unit][scale]];
    const [edge, up] = [outer * words.UNITS[unit], upward.value === "head" ? bow : 0];
    /** @type {Place} */
    const place = (bearing, metres, [x, y] = [width / 2, height / 2]) => {
      const [east, north] = toward(bearing - up, (metres * radius) / edge);
      return [x + east, y - north];
    };
    say("rings", `Rings ${outer / RINGS} ${unit} · vectors 3 min`);
    Object.assign(pen, { fillStyle: styled("text"), globalAlpha: 0.07 });
    wedge(pen, place, gaze.bearing, gaze.span, 0, edge);
    Object.assign(pen, { fillStyle: styled("shade"), globalAlpha: 0.45 });
    if (scan?.masked_bearing_deg != null) wedge(pen, place, scan.masked_bearing_deg, scan.masked_width_deg, 0, edge);
    Object.assign(pen, { fillStyle: styled("dim"), strokeStyle: styled("line"), globalAlpha: 1 });
    for (let ring = 1; ring <= RINGS; ring++) {
      pen.beginPath();
      pen.arc(width / 2, height / 2, (radius * ring) / RINGS, 0, 360 / RADIAN);
      pen.stroke();
    }
    for (let at = 0; at < 360; at += 10) {
      trace(pen, [place(at, edge * (at % 30 ? 0.975 : 0.95)), place(at, edge)]);
      pen.stroke();
      const [x, y] = place(at, edge * (1 + 14 / radius));
      if (at % 30 === 0) pen.fillText(words.bearing(at).slice(0, 3), x, y);
    }
    Object.assign(pen, { fillStyle: styled("text"), strokeStyle: styled("text"), lineWidth: 1.6 });
    trace(
      pen,
      [
        [0, 10],
        [145, 8],
        [180, 3],
        [215, 8],
      ].map(([turn, size]) => place(bow + turn, (size * edge) / radius)),
    );
    pen.fill();
    if (scan?.own_course_deg != null && state.isTrue) {
      trace(pen, [place(0, 0), place(scan.own_course_deg, (scan.own_speed_kn ?? 0) * VECTOR_M_PER_KNOT)]);
      pen.stroke();
    }
    pen.font = `700 12px ${styled("font")}`;
    drawn = state.contacts.reverse().map((contact) => ({
      id: contact.id,
      at: drawContact(pen, place, contact, edge, contact.id === state.selected),
    }));
    Object.assign(pen, { fillStyle: styled("danger"), font: `700 14px ${styled("font")}` });
    if (state.fault && !state.reviewed)
      pen.fillText(scan ? "DEAD RECKONING" : "NO LOOKOUT", width / 2, height / 2 + radius / 2);
  };
}
