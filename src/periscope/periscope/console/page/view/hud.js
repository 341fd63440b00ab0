// What moves with the head: own ship's readouts, arrows toward dangers and, in a headset, all that the panels say.

import { RADIAN, wrap } from "../angles.js";
import { styled } from "../dom.js";
import { grade } from "../risk.js";
import * as words from "../words.js";
import { DISTANCE, Plates } from "./drawing.js";

/** @import { State } from "../state.js" */
/** @import { Sweep } from "../sweep.js" */
/** @import { Line } from "./drawing.js" */
/** @import { Screen } from "./overlay.js" */

const MOST_LISTED = 6;

/** @param {State} state */
export function readouts({ scan, present, fault, gaze, bow, isTrue }) {
  const bowKnown = !isTrue || scan?.own_heading_deg != null;
  return {
    heading: scan?.own_heading_deg == null ? "–" : words.bearing(scan.own_heading_deg),
    speed: scan?.own_speed_kn == null ? "–" : `${scan.own_speed_kn.toFixed(1)} kn`,
    gaze: `${words.bearing(gaze.bearing)} ${isTrue ? "T" : "R"}`,
    relative: bowKnown ? words.relative(gaze.bearing - bow) : "",
    godex: words.minutes(fault ? 0 : (present?.godex_s ?? 0)),
    look: words.minutes(fault ? 0 : (present?.look_interval_s ?? 0)),
  };
}

/** @param {Sweep} sweep */
export function progress({ phase, left, share, seen }) {
  const covered = `${Math.floor(100 * share)}% of the horizon`;
  const contacts = `${seen.size} contact${seen.size === 1 ? "" : "s"}`;
  return { idle: "", looking: `${left} s left · ${covered}`, done: `${covered} looked at · ${contacts}` }[phase];
}

export class Hud extends Plates {
  /** @param {State} state @param {Sweep} sweep @param {Screen} screen @param {boolean} immersed */
  draw(state, sweep, screen, immersed) {
    const scale = (DISTANCE * screen.pixel) / RADIAN;
    /** Places run from -1 to 1 across the screen, and keep the plate inside it.
     * @param {number} x @param {number} y @param {Line[]} lines @param {{ back?: string, edge?: string }} [look] */
    const put = (x, y, lines, look, down = 0) => {
      const { mesh, width, height } = this.get(`${x} ${y}`, lines, look);
      const [across, up] = [(x * (screen.width - width - 20)) / 2, (y * (screen.height - height - 20)) / 2 - down];
      mesh.position.set(across * scale, up * scale, -DISTANCE);
      mesh.scale.setScalar(scale);
      mesh.renderOrder = 4;
    };
    const read = readouts(state);
    const own = { text: `Heading ${read.heading}   ${read.speed}` };
    put(0, -1, [{ text: `${read.gaze}   ${read.relative}`, size: 20, bold: true }, own]);
    put(0, 0, [{ text: "+", size: 20 }], { back: "transparent" });
    for (const side of [-1, 1]) {
      const unseen = state.contacts.filter(
        (one) =>
          grade(one) !== "clear" && side * wrap(one.probe_bearing_deg - state.gaze.bearing) > state.gaze.span / 2,
      );
      for (const [rank, contact] of unseen.slice(0, 3).entries()) {
        const turn = `${contact.id}  ${Math.round(Math.abs(wrap(contact.probe_bearing_deg - state.gaze.bearing)))}°`;
        const line = { text: side < 0 ? `◀  ${turn}` : `${turn}  ▶`, size: 18, bold: true, colour: styled("shade") };
        put(side, immersed ? -0.4 : -0.5, [line], { back: styled(`over-${grade(contact)}`) }, 34 * rank);
      }
    }
    if (immersed) this.#panels(state, sweep, put);
    this.finish();
  }

  /** @param {State} state @param {Sweep} sweep
   * @param {(x: number, y: number, lines: Line[], look?: { back?: string }) => void} put */
  #panels(state, sweep, put) {
    const read = readouts(state);
    const mode = { text: state.reviewed ? "REVIEW" : (state.hello?.mode ?? ""), bold: true };
    put(-1, -1, [
      mode,
      ...[...state.gaps, ...(state.present?.degraded.split("; ") ?? [])]
        .filter(Boolean)
        .map((text) => ({ text: text.split(":")[0] })),
    ]);
    put(1, -1, [{ text: `GODEX ${read.godex}` }, { text: `Look in ${read.look}` }]);
    const ringing = state.alarmed.filter(({ acknowledged }) => !acknowledged).slice(0, 3);
    const calls = ringing.map(
      (one) => `${words.alarm(one).toUpperCase()}  ${one.id}  ${words.bearing(one.bearing_deg)}`,
    );
    if (state.fault) calls.unshift(state.fault);
    const size = state.fault && !state.reviewed ? 24 : 16;
    const lines = calls.map((text) => ({ text, size, bold: true }));
    if (calls.length) put(0, size > 16 ? 0.2 : 1, lines, { back: styled("fault") });
    const past = { text: "REVIEW: this is not the present", size: 20, bold: true, colour: styled("shade") };
    if (state.reviewed) put(0, 0.7, [past], { back: styled("over-caution") });
    if (sweep.phase === "idle") return;
    const listed = (sweep.phase === "done" ? sweep.summary : []).slice(0, MOST_LISTED).map(({ contact }) => ({
      text: `${contact.id}  ${words.title(contact)}  ${words.bearing(contact.bearing_deg)}  ${words.distance(contact.range_m, state.unit)}`,
      colour: styled(`over-${grade(contact)}`),
    }));
    put(0, -0.62, [{ text: progress(sweep), bold: true }, ...listed]);
  }
}
