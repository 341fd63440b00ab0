// The horizon scan: a timed look round, which notes the bearings covered and keeps its frames for review.

import { wrap } from "./angles.js";
import { Decoder } from "./link.js";
import { byRisk } from "./risk.js";

/** @import { Contact, Quaternion, Scan } from "./protocol.js" */
/** @import { State } from "./state.js" */
/** @typedef {{ blob: Blob, orientation: Quaternion, time_s: number, scan: Scan }} Frame */

const FRAME_MS = 480;
const WIDEST_GLANCE = 60;

export class Sweep {
  /** @type {"idle" | "looking" | "done"} */
  phase = "idle";
  /** Whether each degree of bearing has been looked at while the lookout could see. */
  covered = new Uint8Array(360);
  /** @type {Frame[]} */
  frames = [];
  /** Each contact as last seen, with the index of that frame. @type {Map<number, { contact: Contact, frame: number }>} */
  seen = new Map();
  seconds = 30;
  #ends = 0;
  #kept = 0;
  #reviewing = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    /** @type {Decoder<Frame>} */
    this.decoder = new Decoder((frame, bitmap) => {
      if (!this.#reviewing) return bitmap.close();
      state.reviewed?.picture.bitmap.close();
      state.reviewed = { picture: { bitmap, orientation: frame.orientation, time_s: frame.time_s }, scan: frame.scan };
      state.changed();
    });
    setInterval(() => this.#tick(), 100);
  }

  get left() {
    return Math.max(Math.ceil((this.#ends - performance.now()) / 1000), 0);
  }

  get share() {
    return this.covered.reduce((sum, one) => sum + one, 0) / 360;
  }

  get summary() {
    return [...this.seen.values()].sort((one, other) => byRisk(one.contact, other.contact));
  }

  /** Starts a scan, ends one early, or puts a finished one away. */
  advance() {
    this.review(null);
    if (this.phase === "done") Object.assign(this, { frames: [], seen: new Map(), covered: new Uint8Array(360) });
    if (this.phase === "idle") this.#ends = performance.now() + 1000 * this.seconds;
    this.phase = /** @type {const} */ ({ idle: "looking", looking: "done", done: "idle" })[this.phase];
    this.state.changed();
  }

  #tick() {
    if (this.phase !== "looking") return;
    const { gaze, fault } = this.state;
    const half = fault ? 0 : Math.min(gaze.span, WIDEST_GLANCE) / 2;
    for (let at = 0; at < 360; at++) this.covered[at] ||= Number(Math.abs(wrap(at + 0.5 - gaze.bearing)) < half);
    if (this.left) this.state.changed();
    else this.advance();
  }

  /** @param {Blob} blob the live picture's */
  keep(blob) {
    const { livePicture, liveScan, fault, contacts } = this.state;
    if (this.phase !== "looking" || fault || !livePicture || !liveScan) return;
    if (performance.now() - this.#kept < FRAME_MS) return;
    this.#kept = performance.now();
    for (const contact of contacts) this.seen.set(contact.id, { contact, frame: this.frames.length });
    this.frames.push({ blob, orientation: livePicture.orientation, time_s: livePicture.time_s, scan: liveScan });
  }

  /** @param {number | null} index of a frame, or null for the present */
  async review(index) {
    const frame = index === null ? undefined : this.frames[index];
    this.#reviewing = Boolean(frame);
    if (frame) return this.decoder.offer(frame, frame.blob);
    this.state.reviewed?.picture.bitmap.close();
    this.state.reviewed = null;
    this.state.changed();
  }
}
