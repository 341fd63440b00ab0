// The side-scan's waterfall, its marks, and a ruler that gives an object's height from her shadow.

import { byId, fresh, penOf, say, styled, trace } from "../dom.js";

/** @import { Marks, WaterfallFields } from "../protocol.js" */
/** @import { State } from "../state.js" */
/** @typedef {{ ping: number, from: number, to: number, rows: number, text: string }} Mark columns of one ping */

const SILENCE_MS = 3000;
const BOTTOM_ROWS = 5;

/** Columns from the middle to the first echo, where the water's quiet ends.
 * @param {HTMLCanvasElement} photo @param {number} row @param {number} side -1 for port */
function firstReturn(photo, row, side) {
  const top = Math.max(Math.min(row - 2, photo.height - BOTTOM_ROWS), 0);
  const { data } = penOf(photo).getImageData(0, top, photo.width, BOTTOM_ROWS);
  const levels = Array.from({ length: photo.width / 2 }, (_, step) => {
    const column = photo.width / 2 + side * step - Number(side < 0);
    return Array.from({ length: BOTTOM_ROWS }).reduce(
      (sum, _, line) => sum + data[4 * (line * photo.width + column)],
      0,
    );
  });
  const seabed = levels.toSorted((one, other) => one - other)[Math.floor(0.75 * levels.length)];
  return levels.findIndex((_, step) => Math.min(...levels.slice(step, step + 3)) > seabed / 2);
}

export class Waterfall {
  #photo = byId("waterfall", HTMLCanvasElement);
  #canvas = byId("ruler", HTMLCanvasElement);
  /** @type {WaterfallFields | undefined} */
  #fields;
  /** @type {Mark[]} */
  #found = [];
  /** @type {Mark[]} */
  #measured = [];
  /** The picture holds still while it is drawn. @type {Mark | undefined} */
  #drawing;
  #timer = 0;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    const [canvas, photo] = [this.#canvas, this.#photo];
    /** @param {number} x */
    const column = (x) => (x * photo.width) / canvas.clientWidth;
    canvas.onpointerdown = ({ pointerId, offsetX, offsetY }) => {
      if (!this.#fields?.range_m) return;
      canvas.setPointerCapture(pointerId);
      const ping = this.#fields.ping - Math.round((offsetY * photo.height) / canvas.clientHeight);
      this.#drawing = { ping, from: column(offsetX), to: column(offsetX), rows: 0, text: "" };
    };
    canvas.onpointermove = ({ offsetX }) => {
      if (!this.#drawing) return;
      this.#drawing.to = column(offsetX);
      this.#drawing.text = this.#height(this.#drawing);
      say("shadow", this.#drawing.text);
      state.changed();
    };
    canvas.onpointerup = canvas.onpointercancel = () => {
      if (this.#drawing?.text) this.#measured.push(this.#drawing);
      this.#drawing = undefined;
    };
  }

  /** Height = shadow × altitude / (range + shadow), all by slant range. @param {Mark} mark */
  #height({ ping, from, to }) {
    const half = this.#photo.width / 2;
    const [near, far] = [from, to].map((at) => Math.abs(at - half)).sort((one, other) => one - other);
    const altitude = firstReturn(this.#photo, (this.#fields?.ping ?? 0) - ping, Math.sign(from - half) || 1);
    if ((from - half) * (to - half) <= 0 || altitude < 1 || far <= altitude) return "";
    const metres = (this.#fields?.range_m ?? 0) / half;
    return `${((((far - near) * altitude) / far) * metres).toFixed(1)} m high`;
  }

  /** @param {WaterfallFields} fields @param {ImageBitmap} bitmap */
  take(fields, bitmap) {
    if (!this.#drawing) {
      Object.assign(this.#photo, { width: bitmap.width, height: bitmap.height });
      penOf(this.#photo).drawImage(bitmap, 0, 0);
      this.#fields = fields;
      this.#measured = this.#measured.filter(({ ping }) => ping <= fields.ping && ping > fields.ping - bitmap.height);
    }
    bitmap.close();
    this.#photo.classList.remove("stale");
    say("pinging", "Side-scan");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#photo.classList.add("stale");
      say("pinging", "Side-scan stopped");
    }, SILENCE_MS);
    this.state.changed();
  }

  /** A bridge that has started again counts its pings afresh. */
  forget() {
    [this.#found, this.#measured] = [[], []];
  }

  /** @param {Marks} message */
  mark({ ping, marks }) {
    this.#found = marks.map(({ label, note, x, y, width, height }) => {
      return { ping: ping - y, from: x - width / 2, to: x + width / 2, rows: height, text: `${label} ${note}`.trim() };
    });
  }

  draw() {
    const { pen, width, height } = fresh(this.#canvas);
    if (!this.#fields) return;
    const { ping, range_m } = this.#fields;
    const [across, down] = [width / this.#photo.width, height / this.#photo.height];
    for (const side of ["port", "starboard"])
      say(side, `${side === "port" ? "Port" : "Starboard"} ${range_m ? `${Math.round(range_m)} m` : ""}`);
    for (const mark of [...this.#found, ...this.#measured, ...(this.#drawing ? [this.#drawing] : [])]) {
      const [left, right, y] = [mark.from * across, mark.to * across, (ping - mark.ping) * down];
      const half = Math.max((mark.rows * down) / 2, 4);
      Object.assign(pen, { strokeStyle: styled("over-clear"), lineWidth: 2, font: `700 12px ${styled("font")}` });
      trace(pen, [
        [left, y - half],
        [left, y + half],
        [left, y],
        [right, y],
        [right, y - half],
        [right, y + half],
      ]);
      if (mark.rows) pen.strokeRect(left, y - half, right - left, 2 * half);
      else pen.stroke();
      Object.assign(pen, { strokeStyle: styled("shade"), lineWidth: 4, lineJoin: "round" });
      pen.strokeText(mark.text, (left + right) / 2, y - half - 9);
      Object.assign(pen, { fillStyle: styled("over-clear") }).fillText(mark.text, (left + right) / 2, y - half - 9);
    }
  }
}
