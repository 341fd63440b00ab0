// Joins the link, the view and the panels.

import { byId, say } from "./dom.js";
import { Decoder, Link } from "./link.js";
import { alarms } from "./panels/alarms.js";
import { editor } from "./panels/editor.js";
import { playback } from "./panels/playback.js";
import { plot } from "./panels/plot.js";
import { review } from "./panels/review.js";
import { strip } from "./panels/strip.js";
import { table } from "./panels/table.js";
import { showThermal } from "./panels/thermal.js";
import { Waterfall } from "./panels/waterfall.js";
import { State } from "./state.js";
import { Sweep } from "./sweep.js";
import { control } from "./view/controls.js";
import { Headset, obstacle } from "./view/headset.js";
import { readouts } from "./view/hud.js";
import { View } from "./view/view.js";

/** @import { Command, PictureFields, WaterfallFields } from "./protocol.js" */
/** @import { Unit } from "./words.js" */

const PANEL_MS = 200;
const NOTICE_MS = 6000;

/** @param {string} id */
const canvas = (id) => byId(id, HTMLCanvasElement);
export const state = new State();
/** @param {string} broken */
function fail(broken) {
  if (broken === state.broken) return;
  state.broken = broken;
  Object.assign(byId("alarm", HTMLElement), { hidden: false, textContent: state.fault });
  state.changed();
}
addEventListener("error", ({ error }) => error && fail(`${error.message}; reload the page`));
canvas("view").addEventListener("webglcontextlost", () => fail("the graphics have stopped"));
canvas("view").addEventListener("webglcontextrestored", () => fail(""));
export const sweep = new Sweep(state);
export const view = new View(canvas("view"), state, sweep);
const waterfall = new Waterfall(state);

let noticeTimer = 0;
/** @param {string} text */
function notify(text) {
  say("notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => say("notice", ""), NOTICE_MS);
}

/** @type {Decoder<PictureFields>} */
const pictures = new Decoder((fields, bitmap, blob) => {
  state.takePicture(fields, bitmap);
  sweep.keep(blob);
});
/** @type {Decoder<WaterfallFields>} */
const pings = new Decoder((fields, bitmap) => waterfall.take(fields, bitmap));
const thermals = new Decoder(showThermal);
const link = new Link(
  (message, picture) => {
    if (message.type === "picture") {
      state.notePicture();
      pictures.offer(message, picture);
    } else if (message.type === "waterfall") pings.offer(message, picture);
    else if (message.type === "thermal") thermals.offer(message, picture);
    else if (message.type === "scan") state.takeScan(message);
    else if (message.type === "marks") waterfall.mark(message);
    else if (message.type === "answer") notify(message.message);
    else if (message.type === "playback") Object.assign(state, { playback: message }).changed();
    else if (message.type === "warning") Object.assign(state, { warning: message.message }).changed();
    else if (message.type === "gaps") Object.assign(state, { gaps: message.gaps }).changed();
    else if (message.type === "hello") {
      waterfall.forget();
      document.body.classList.toggle("wakes-only", message.wakes_only);
      byId("thermal", HTMLElement).hidden = !message.wakes_only;
      state.takeHello(message);
    }
  },
  (reason) => Object.assign(state, { disconnected: reason }).changed(),
);
/** @param {Command} command */
const send = (command) => void (link.send(command) || notify("That was not sent, as the bridge is disconnected."));

const bells = alarms(state, (id) => send({ type: "order", id, acknowledge: true }));
const headset = new Headset(view, bells.silence);
const panels = [
  strip(canvas("horizon"), canvas("strip"), state, sweep),
  plot(canvas("plot"), state),
  table(byId("contacts", HTMLElement), state),
  editor(state, send),
  playback(state, send),
  () => waterfall.draw(),
];
const drawReview = review(state, sweep);

byId("binoculars", HTMLElement).onclick = control(view);
byId("save", HTMLElement).onclick = () => send({ type: "save" });
byId("vr", HTMLElement).onclick = async () => {
  const why = await obstacle();
  if (why) notify(why);
  else headset.enter().catch(({ message }) => notify(`The headset did not start: ${message}`));
};
for (const id of ["unit", "colours", "upward", "seconds"]) {
  const choice = byId(id, HTMLSelectElement);
  choice.value = localStorage.getItem(id) ?? choice.value;
  choice.selectedIndex = Math.max(choice.selectedIndex, 0);
  choice.onchange = () => {
    localStorage.setItem(id, choice.value);
    choice.blur();
    state.changed();
  };
}

function drawHeader() {
  state.unit = /** @type {Unit} */ (byId("unit", HTMLSelectElement).value);
  document.documentElement.className = byId("colours", HTMLSelectElement).value;
  const mode = state.reviewed ? "REVIEW" : state.playback?.paused ? "PAUSED" : (state.hello?.mode ?? "");
  say("mode", mode);
  byId("mode", HTMLElement).className = mode.toLowerCase();
  say("gaps", state.gaps.join(" "));
  say("degraded", [state.warning, state.present?.degraded].filter(Boolean).join(" "));
  for (const [id, text] of Object.entries(readouts(state))) say(id, text);
}

// Nothing is drawn until something changes, and the panels less often than the view.
let [viewStale, panelsStale, panelsDrawn] = [true, true, 0];
state.addEventListener("change", () => {
  viewStale = panelsStale = true;
  // Here, and not with the next frame, which a hidden or busy page may never draw.
  bells.draw();
});
new ResizeObserver(() => state.changed()).observe(view.canvas);
view.renderer.setAnimationLoop((now) => {
  if (view.immersed) headset.follow(now);
  if (viewStale) {
    drawHeader();
    drawReview();
    view.update();
  }
  if (viewStale || view.immersed) view.render();
  viewStale = false;
  if (panelsStale && !view.immersed && now - panelsDrawn > PANEL_MS) {
    [panelsStale, panelsDrawn] = [false, now];
    for (const draw of panels) draw();
  }
});
