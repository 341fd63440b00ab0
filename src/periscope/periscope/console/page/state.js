// What the console knows, and what the operator has chosen. It fires "change" whenever either moves.

import { byRisk } from "./risk.js";

/** @import { Contact, Hello, PictureFields, Playback, Quaternion, Scan } from "./protocol.js" */
/** @import { Unit } from "./words.js" */
/** @typedef {{ bitmap: ImageBitmap, orientation: Quaternion, time_s: number }} Picture */
/** @typedef {{ picture: Picture, scan: Scan }} Moment */

const PICTURE_SILENCE_MS = 1500;
const SCAN_SILENCE_MS = 3000;
const MOST_LAG_S = 3;
/** @type {Quaternion} */
const FACING_NORTH = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

/** Gravest first. @param {Scan | null | undefined} scan */
export const confirmed = (scan) =>
  (scan?.contacts ?? []).filter(({ status }) => status === "tracking" || status === "coasting").sort(byRisk);

export class State extends EventTarget {
  /** @type {Hello | null} */
  hello = null;
  /** @type {Picture | null} */
  livePicture = null;
  /** @type {Scan | null} */
  liveScan = null;
  /** A moment of a finished horizon scan, which is shown in place of the present. @type {Moment | null} */
  reviewed = null;
  disconnected = "connecting";
  /** What has gone wrong with the page itself. */
  broken = "";
  /** An alarm that leaves the lookout seeing, as when the recording has stopped. */
  warning = "";
  /** Nodes that are down, or lately were. @type {string[]} */
  gaps = [];
  /** @type {Playback | null} */
  playback = null;
  selected = 0;
  /** @type {Unit} */
  unit = "NM";
  /** Where the view points, and how wide it is. */
  gaze = { bearing: 0, elevation: 4, span: 70 };
  /** @type {Record<string, { timer: number, silent: boolean }>} */
  #sources = {
    arrival: { timer: 0, silent: true },
    picture: { timer: 0, silent: true },
    scan: { timer: 0, silent: true },
  };

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {"arrival" | "picture" | "scan"} name @param {number} patience */
  #heard(name, patience) {
    const source = this.#sources[name];
    clearTimeout(source.timer);
    source.silent = false;
    source.timer = setTimeout(() => {
      source.silent = true;
      this.changed();
    }, patience);
  }

  /** A busy page may decode a picture a second later, which must not put off the word that the camera has stopped. */
  notePicture() {
    this.#heard("arrival", PICTURE_SILENCE_MS);
  }

  /** @param {PictureFields} fields @param {ImageBitmap} bitmap */
  takePicture({ camera_orientation, time_s }, bitmap) {
    this.livePicture?.bitmap.close();
    const orientation = camera_orientation ?? this.liveScan?.camera_orientation ?? FACING_NORTH;
    this.livePicture = { bitmap, orientation, time_s };
    this.#heard("picture", PICTURE_SILENCE_MS);
    this.changed();
  }

  /** The estimator may have started again too, and given its numbers to other ships. @param {Hello} hello */
  takeHello(hello) {
    Object.assign(this, {
      hello,
      disconnected: "",
      warning: "",
      gaps: [],
      playback: null,
      selected: 0,
      liveScan: this.liveScan && { ...this.liveScan, contacts: [] },
    });
    this.#sources.scan.silent = true;
    this.changed();
  }

  /** @param {Scan} scan */
  takeScan(scan) {
    const bowKnown = this.liveScan?.own_heading_deg != null;
    this.liveScan = scan;
    if (!bowKnown && scan.own_heading_deg !== null) this.gaze.bearing = this.bow;
    this.#heard("scan", SCAN_SILENCE_MS);
    this.changed();
  }

  /** Why the present cannot be seen, or nothing. */
  get fault() {
    if (this.broken) return `FAULT: ${this.broken}`;
    if (this.disconnected) return `DISCONNECTED: ${this.disconnected}`;
    if (this.hello?.wakes_only) return "";
    if (this.liveScan?.blind && !this.#sources.scan.silent) return `BLIND: ${this.liveScan.blind}`;
    if (this.#sources.arrival.silent || this.#sources.picture.silent) return "BLIND: no picture from the camera";
    if (this.#sources.scan.silent) return "BLIND: nothing from the lookout";
    const lag = (this.livePicture?.time_s ?? 0) - (this.liveScan?.time_s ?? 0);
    return Math.abs(lag) < MOST_LAG_S ? "" : "BLIND: the lookout is not keeping up with the camera";
  }

  get picture() {
    return this.reviewed?.picture ?? this.livePicture;
  }

  /** None once it has gone stale. */
  get present() {
    return this.disconnected || this.#sources.scan.silent ? null : this.liveScan;
  }

  get scan() {
    return this.reviewed?.scan ?? this.present;
  }

  get contacts() {
    return confirmed(this.scan);
  }

  /** Always of the present, and they stand while the link is down. */
  get alarmed() {
    return confirmed(this.liveScan).filter(({ alarms }) => alarms);
  }

  /** The contacts as they stand at the picture's own stamp. @returns {Contact[]} */
  get sighted() {
    const lag = (this.picture?.time_s ?? Number.NaN) - (this.scan?.time_s ?? Number.NaN);
    if (!(Math.abs(lag) < MOST_LAG_S)) return [];
    return this.contacts.map((contact) => ({
      ...contact,
      probe_bearing_deg: contact.probe_bearing_deg + ((contact.bearing_rate_deg_per_min ?? 0) * lag) / 60,
    }));
  }

  get isTrue() {
    return (this.reviewed?.scan ?? this.liveScan)?.bearing_reference === "true";
  }

  /** The bow's bearing, among the contacts' own. */
  get bow() {
    return this.isTrue ? ((this.reviewed?.scan ?? this.liveScan)?.own_heading_deg ?? 0) : 0;
  }

  /** @param {number} id */
  select(id, { turn = false } = {}) {
    const contact = this.contacts.find((one) => one.id === id);
    if (turn && contact)
      Object.assign(this.gaze, { bearing: contact.probe_bearing_deg, elevation: this.gaze.span / 18 });
    this.selected = id;
    this.changed();
  }
}
