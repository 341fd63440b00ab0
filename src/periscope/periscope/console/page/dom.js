// The little that the panels share.

/** @template {HTMLElement} Kind @param {string} id @param {new () => Kind} kind @returns {Kind} */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}`);
  return found;
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag */
export const element = (tag, className = "", textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

/** Only a change is written, so that a screen reader is not told again. @param {Element} target @param {string} text */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} id @param {string} text */
export const say = (id, text) => write(byId(id, HTMLElement), text);

/** One of the style sheet's colours, or its font. @param {string} name */
export const styled = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Clears a canvas, and sets it to draw sharply in CSS pixels. @param {HTMLCanvasElement} canvas */
export function fresh(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
  const pen = penOf(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: `11px ${styled("font")}`, textAlign: "center", textBaseline: "middle" });
  return { pen, width, height };
}

/** @param {CanvasRenderingContext2D} pen @param {number[][]} points */
export function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}
