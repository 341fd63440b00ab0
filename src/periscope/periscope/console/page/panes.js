// A window on the levelled panorama, with its bearing scale and labels. Angles are in degrees.

import { bearing, className, element, range, wrap } from "./words.js";

export class Pane {
  /** @param {HTMLElement} host @param {number} span from the left edge to the right */
  constructor(host, span) {
    Object.assign(this, { element: host, span, centre: 0, elevation: 0 });
  }

  get scale() { return this.element.clientWidth / this.span; }
  get left() { return this.centre - this.span / 2; }
  get height() { return this.element.clientHeight / this.scale; }
  /** The horizon sits low, to leave room for masts and labels. */
  get top() { return this.elevation + this.height * 0.66; }

  x(degrees) { return (wrap(degrees - this.centre) + this.span / 2) * this.scale; }

  label(contacts) {
    const step = [1, 2, 5, 10, 30, 90].find((degrees) => degrees * this.scale > 70) ?? 90;
    const ticks = [];
    for (let at = Math.ceil(this.left / step) * step; at < this.left + this.span; at += step) {
      ticks.push(element("div", "tick", bearing(at), { left: this.x(at) }));
    }
    this.element.replaceChildren(...ticks);
    const tags = [];
    for (const contact of contacts) {
      const [middle, width] = [this.x(contact.probe_bearing_deg), contact.width_deg * this.scale];
      if (middle + width / 2 < 0 || middle - width / 2 > this.element.clientWidth) continue;
      const [top, bottom] = [contact.top_deg, contact.bottom_deg].map((degrees) => (this.top - degrees) * this.scale);
      const box = element("div", `box ${contact.status}`, "", { left: middle - width / 2, top, width, height: bottom - top });
      const tag = element("div", `tag ${contact.status}`, `${contact.id} ${className(contact.label)} · ${range(contact.range_m)}`);
      this.element.append(box, tag);
      const { offsetWidth: wide, offsetHeight: tall } = tag;
      const left = Math.max(0, Math.min(middle - wide / 2, this.element.clientWidth - wide));
      const clear = (y) => !tags.some((other) => Math.abs(other.y - y) < tall && other.left < left + wide && left < other.right);
      const places = [top - tall - 7, bottom + 7, top - 2 * tall - 9, bottom + tall + 9].filter((y) => y >= 0);
      const y = places.find(clear) ?? places[0] ?? 0;
      tags.push({ left, right: left + wide, y });
      Object.assign(tag.style, { left: `${left}px`, top: `${y}px` });
    }
  }
}
