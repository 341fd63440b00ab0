// The horizon scan's controls, and its summary.

import { byId, element, say } from "../dom.js";
import { grade } from "../risk.js";
import { progress } from "../view/hud.js";
import * as words from "../words.js";

/** @import { State } from "../state.js" */
/** @import { Sweep } from "../sweep.js" */

/** @param {State} state @param {Sweep} sweep */
export function review(state, sweep) {
  const [card, list, live] = ["sweep", "summary", "live"].map((id) => byId(id, HTMLElement));
  const [seconds, frame] = [byId("seconds", HTMLSelectElement), byId("frame", HTMLInputElement)];
  let listed = "";
  byId("scan", HTMLElement).onclick = () => sweep.advance();
  live.onclick = () => sweep.review(null);
  frame.oninput = () => sweep.review(frame.valueAsNumber);

  /** @param {Sweep["summary"][number]} entry */
  function line({ contact, frame: index }) {
    const where = `${words.bearing(contact.bearing_deg)}  ${words.distance(contact.range_m, state.unit)}`;
    const button = element("button", grade(contact));
    button.append(element("b", "", `${contact.id}`), element("span", "", words.title(contact)), where);
    button.onclick = async () => {
      frame.valueAsNumber = index;
      await sweep.review(index);
      state.select(contact.id, { turn: true });
    };
    return button;
  }

  return () => {
    sweep.seconds = Number(seconds.value);
    const done = sweep.phase === "done";
    say("scan", { idle: "Scan horizon", looking: "End scan", done: "Close scan" }[sweep.phase]);
    say("progress", progress(sweep));
    card.hidden = sweep.phase === "idle";
    Object.assign(frame, { hidden: !done || !sweep.frames.length, max: sweep.frames.length - 1 });
    live.hidden = !state.reviewed;
    if (listed !== sweep.phase + state.unit) list.replaceChildren(...(done ? sweep.summary.map(line) : []));
    listed = sweep.phase + state.unit;
  };
}
