// The contact table, gravest first.

import { element, fresh, say, write } from "../dom.js";
import { grade } from "../risk.js";
import * as words from "../words.js";
import { drawLevelled } from "./levelled.js";

/** @import { Contact } from "../protocol.js" */
/** @import { Picture, State } from "../state.js" */

const MOST_THUMBNAILS = 12;

/** @param {Contact} contact @param {State} state */
const cells = (contact, { unit, isTrue }) => [
  `${contact.id}`,
  words.title(contact),
  `${words.bearing(contact.bearing_deg)} ${isTrue ? "T" : "R"}`,
  words.distance(contact.range_m, unit),
  words.interval(contact, unit),
  words.motion(contact),
  words.approach(contact, unit),
  words.alarm(contact) ||
    (contact.status === "coasting" ? "Not seen" : { matched: "AIS", none: "No AIS", "": "" }[contact.ais]),
];

/** @param {HTMLCanvasElement} canvas @param {Picture} picture @param {Contact} contact */
function thumbnail(canvas, picture, { probe_bearing_deg: bearing, width_deg, top_deg, bottom_deg }) {
  const { pen, width, height } = fresh(canvas);
  const [top, bottom] = [top_deg ?? 0, bottom_deg ?? 0];
  const span = 1.3 * Math.max(width_deg ?? 0, ((top - bottom) * width) / height, 1.5);
  if (width) drawLevelled(pen, picture, { bearing, elevation: (top + bottom) / 2, span }, width, height);
}

/** @param {HTMLElement} body @param {State} state */
export function table(body, state) {
  /** Rows last, so that a click is not lost when the table changes under it.
   * @type {Map<number, { row: HTMLTableRowElement, canvas: HTMLCanvasElement, picture?: Picture }>} */
  const rows = new Map();

  /** @param {Contact} contact */
  function addRow(contact) {
    const [row, canvas] = [element("tr"), element("canvas", "photo")];
    row.append(...cells(contact, state).map(() => element("td")));
    row.insertCell(1).append(canvas);
    row.tabIndex = 0;
    row.onpointerdown = () => state.select(contact.id, { turn: true });
    row.onkeydown = ({ key }) => void (key === "Enter" && state.select(contact.id, { turn: true }));
    rows.set(contact.id, { row, canvas });
  }

  return () => {
    const { contacts, sighted, picture, fault, reviewed } = state;
    const blind = Boolean(fault) && !reviewed;
    for (const [id, { row }] of rows) {
      if (!contacts.some((contact) => contact.id === id) && rows.delete(id)) row.remove();
    }
    for (const [rank, contact] of contacts.entries()) {
      if (!rows.has(contact.id)) addRow(contact);
      const entry = rows.get(contact.id);
      if (!entry) continue;
      const { row, canvas } = entry;
      if (body.children[rank] !== row) body.insertBefore(row, body.children[rank] ?? null);
      row.className = `${grade(contact)} ${contact.status} ${contact.id === state.selected ? "selected" : ""}`;
      for (const [index, text] of cells(contact, state).entries()) write(row.cells[index + Math.min(index, 1)], text);
      const shown = rank < MOST_THUMBNAILS || contact.id === state.selected;
      if (shown && picture && picture !== entry.picture && sighted[rank] && contact.status === "tracking" && !blind) {
        thumbnail(canvas, picture, sighted[rank]);
        entry.picture = picture;
      }
    }
    say(
      "empty",
      blind ? "The lookout cannot see, so there may be other vessels" : contacts.length ? "" : "No contacts",
    );
  };
}
