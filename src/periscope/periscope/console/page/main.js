// Joins the link, the panes, the contact table and the waterfall.

import { connect } from "./link.js";
import { Pane } from "./panes.js";
import { Panorama } from "./panorama.js";
import { bearing, className, element, minutes, range, relative } from "./words.js";

const SILENCE_MS = 3000;
const byId = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function alarm(text) {
  Object.assign(byId("alarm"), { textContent: text, hidden: !text });
  if (text) byId("contacts").replaceChildren(row(["", "Unknown: the lookout cannot see", "", "", "", "", "", ""], "coasting"));
}
addEventListener("error", ({ message }) => alarm(message));

const panorama = new Panorama(byId("panorama"));
const [view, forward, aft] = [new Pane(byId("view"), 100), new Pane(byId("forward"), 180), new Pane(byId("aft"), 180)];
let contacts = [];
let heading = 0;
let gaze = 0; // From the bow.
let scanTimer, pingTimer;

function draw() {
  [view.centre, forward.centre, aft.centre] = [heading + gaze, heading, heading + 180];
  panorama.draw([view, forward, aft]);
  for (const pane of [view, forward, aft]) pane.label(contacts);
  byId("gaze").textContent = relative(gaze);
}

function look(turn, rise = 0, zoom = 1) {
  gaze += turn;
  view.elevation = clamp(view.elevation + rise, -60, 60);
  view.span = clamp(view.span * zoom, 10, 180);
  draw();
}

function row(cells, classes) {
  const made = element("tr", classes);
  made.append(...cells.map((text) => element("td", "", text)));
  return made;
}

function contactRow(contact, reference) {
  const interval = contact.range_m === null ? "" : `${range(contact.range_low_m)} – ${range(contact.range_high_m)}`;
  const from = `${bearing(contact.bearing_deg)} ${reference === "true" ? "T" : "R"}`;
  const closest = contact.tcpa_s > 0 && contact.tcpa_s < 3600 ? `${range(contact.cpa_m)} in ${minutes(contact.tcpa_s)}` : "";
  const cells = [contact.id, contact.name || className(contact.label), from, relative(contact.relative_bearing_deg)];
  cells.push(range(contact.range_m), interval, closest, className(contact.alarms.split("+")[0]));
  const made = row(cells, `${contact.status} ${contact.alarms ? "alarmed" : ""}`);
  made.onpointerdown = () => look(contact.probe_bearing_deg - view.centre, -view.elevation);
  return made;
}

function awaitScan() {
  clearTimeout(scanTimer);
  scanTimer = setTimeout(() => alarm("BLIND: nothing is coming from the lookout"), SILENCE_MS);
}

function scan(fields, picture) {
  awaitScan();
  byId("mode").textContent = fields.mode;
  byId("heading").textContent = fields.own_heading_deg === null ? "unknown" : bearing(fields.own_heading_deg);
  byId("speed").textContent = fields.own_speed_kn === null ? "unknown" : `${fields.own_speed_kn.toFixed(1)} kn`;
  byId("godex").textContent = minutes(fields.godex_s);
  byId("degraded").textContent = fields.degraded;
  alarm(fields.blind && `BLIND: ${fields.blind}`);
  if (fields.blind) return;
  heading = fields.bearing_reference === "true" ? (fields.own_heading_deg ?? 0) : 0;
  contacts = fields.contacts.filter(({ status }) => status === "tracking" || status === "coasting");
  byId("contacts").replaceChildren(...contacts.map((contact) => contactRow(contact, fields.bearing_reference)));
  panorama.load(picture, fields.camera_orientation);
  draw();
}

function waterfall(fields, picture) {
  byId("mode").textContent = fields.mode;
  const canvas = Object.assign(byId("waterfall"), { width: picture.width, height: picture.height, className: "" });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  byId("pinging").textContent = "Side-scan";
  clearTimeout(pingTimer);
  pingTimer = setTimeout(() => {
    canvas.className = "stale";
    byId("pinging").textContent = "Side-scan stopped";
  }, SILENCE_MS);
}

view.element.onpointerdown = ({ pointerId }) => view.element.setPointerCapture(pointerId);
view.element.onpointermove = ({ buttons, movementX, movementY }) => buttons && look(-movementX / view.scale, movementY / view.scale);
view.element.addEventListener("wheel", ({ deltaY }) => look(0, 0, Math.exp(deltaY / 600)), { passive: true });
for (const pane of [forward, aft]) {
  pane.element.onpointerdown = ({ offsetX }) => look(pane.left + offsetX / pane.scale - view.centre, -view.elevation);
}
addEventListener("keydown", ({ key }) => {
  const step = view.span / 20;
  const moves = { ArrowLeft: [-step], ArrowRight: [step], ArrowUp: [0, step], ArrowDown: [0, -step], "+": [0, 0, 0.8], "-": [0, 0, 1.25] };
  if (key in moves) look(...moves[key]);
});
addEventListener("resize", draw);

connect({ scan, waterfall }, awaitScan, () => {
  clearTimeout(scanTimer);
  alarm("DISCONNECTED: trying again");
});
