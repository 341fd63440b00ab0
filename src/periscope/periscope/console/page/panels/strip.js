// The whole horizon, with the bow in the middle.

import { wrap } from "../angles.js";
import { fresh, styled, trace } from "../dom.js";
import { grade } from "../risk.js";
import * as words from "../words.js";
import { drawLevelled } from "./levelled.js";

/** @import { State } from "../state.js" */
/** @import { Sweep } from "../sweep.js" */

const HORIZON = 0.66;

/** @param {HTMLCanvasElement} photo @param {HTMLCanvasElement} canvas lies over it @param {State} state @param {Sweep} sweep */
export function strip(photo, canvas, state, sweep) {
  /** @type {unknown} */
  let drawn;
  canvas.onpointerdown = canvas.onpointermove = ({ buttons, offsetX }) => {
    if (!buttons) return;
    state.gaze.bearing = state.bow + (360 * offsetX) / canvas.clientWidth - 180;
    state.changed();
  };
  return () => {
    const { picture, bow, gaze, scan } = state;
    const { pen, width, height } = fresh(canvas);
    const scale = width / 360;
    if (picture && (picture !== drawn || photo.width !== canvas.width)) {
      const window = { bearing: bow, elevation: ((HORIZON - 0.5) * height) / scale, span: 360 };
      drawLevelled(fresh(photo).pen, picture, window, width, height);
      drawn = picture;
    }
    /** @param {number} bearing */
    const x = (bearing) => (wrap(bearing - bow) + 180) * scale;
    /** @param {number} bearing @param {number} span @param {(left: number, wide: number) => void} draw */
    const sector = (bearing, span, draw) => {
      for (const lap of [-width, 0, width]) draw(x(bearing) - (span * scale) / 2 + lap, span * scale);
    };
    pen.fillStyle = styled("plate");
    if (scan?.masked_bearing_deg != null) {
      pen.globalAlpha = 0.35;
      sector(scan.masked_bearing_deg, scan.masked_width_deg, (left, wide) => pen.fillRect(left, 0, wide, height));
      pen.globalAlpha = 1;
    }
    pen.fillStyle = pen.strokeStyle = styled("over");
    for (let at = 0; at < 360; at += 30) pen.fillText(words.bearing(at), x(at), height - 10);
    sector(gaze.bearing, gaze.span, (left, wide) =>
      Object.assign(pen, { lineWidth: 1.5 }).strokeRect(left, 1, wide, height - 2),
    );
    pen.fillStyle = styled("over-clear");
    for (let at = 0; at < 360 && sweep.phase !== "idle"; at++) {
      if (sweep.covered[at]) pen.fillRect(x(at), height - 4, scale + 0.5, 4);
    }
    pen.font = `700 11px ${styled("font")}`;
    for (const contact of state.sighted.reverse()) {
      const [at, half] = [x(contact.probe_bearing_deg), 5 + pen.measureText(`${contact.id}`).width / 2];
      Object.assign(pen, { fillStyle: styled(`over-${grade(contact)}`), strokeStyle: styled("shade"), lineWidth: 1 });
      trace(pen, [
        [at - half, 4],
        [at + half, 4],
        [at + half, 19],
        [at, 25],
        [at - half, 19],
        [at - half, 4],
      ]);
      pen.fill();
      pen.stroke();
      Object.assign(pen, { fillStyle: styled("shade") }).fillText(`${contact.id}`, at, 13);
    }
  };
}
