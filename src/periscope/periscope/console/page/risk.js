// How much each contact matters.

/** @import { Contact } from "./protocol.js" */

export const GRADES = /** @type {const} */ (["danger", "caution", "clear"]);

/** Also the name of her colour. @param {Contact} contact */
export function grade({ alarms, collision_chance }) {
  if (/collision|guard_zone/.test(alarms)) return "danger";
  return alarms || (collision_chance ?? 0) > 0.5 ? "caution" : "clear";
}

/** Gravest first, then soonest among the dangers and nearest among the rest. @param {Contact} one @param {Contact} other */
export function byRisk(one, other) {
  /** @param {Contact} contact */
  const urgency = (contact) =>
    grade(contact) === "danger"
      ? (contact.tcpa_s ?? 0) < 0
        ? 1e6 - (contact.tcpa_s ?? 0)
        : (contact.tcpa_s ?? 0)
      : (contact.range_m ?? 0);
  return GRADES.indexOf(grade(one)) - GRADES.indexOf(grade(other)) || urgency(one) - urgency(other);
}
