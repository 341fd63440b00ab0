// Contacts in a navigator's words. Everything goes into the page as text.

import { wrap } from "./angles.js";

/** @import { Contact } from "./protocol.js" */

/** Metres in each. */
export const UNITS = { NM: 1852, yd: 0.9144, m: 1 };
/** @typedef {keyof typeof UNITS} Unit */

/** @param {number} degrees */
export const bearing = (degrees) => `${String(Math.round(wrap(degrees) + 360) % 360).padStart(3, "0")}°`;

/** @param {number | null} degrees */
export function relative(degrees) {
  if (degrees === null) return "";
  const off = Math.round(wrap(degrees));
  if (off === 0) return "Ahead";
  return Math.abs(off) === 180 ? "Astern" : `${Math.abs(off)}° ${off < 0 ? "port" : "stbd"}`;
}

/** @param {number} metres @param {Unit} unit */
function figure(metres, unit) {
  const value = metres / UNITS[unit];
  if (unit === "NM") return value.toFixed(value < 0.995 ? 2 : 1);
  return Number(value.toPrecision(2)).toLocaleString("en");
}

/** @param {number | null} metres @param {Unit} unit */
export const distance = (metres, unit) => (metres === null ? "bearing only" : `${figure(metres, unit)} ${unit}`);

/** @param {Contact} contact @param {Unit} unit */
export const interval = ({ range_low_m: low, range_high_m: high }, unit) =>
  low === null || high === null ? "" : `${figure(low, unit)}–${figure(high, unit)}`;

/** @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @param {Contact} contact @param {Unit} unit */
export function approach({ cpa_m, tcpa_s }, unit) {
  if (cpa_m === null || tcpa_s === null || tcpa_s > 3600) return "";
  return tcpa_s < 0 ? "opening" : `${distance(cpa_m, unit)} in ${minutes(tcpa_s)}`;
}

/** @param {Contact} contact */
export const motion = ({ course_deg, speed_kn }) =>
  course_deg === null || speed_kn === null ? "" : `${bearing(course_deg)} ${speed_kn.toFixed(0)} kn`;

/** @param {string} name */
export const spoken = (name) => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {Contact} contact */
export const title = ({ name, label }) => name || spoken(label) || "Contact";

/** Her gravest. @param {Contact} contact */
export const alarm = ({ alarms }) => spoken(alarms.split("+")[0]);
