// Angles, in degrees.

export const RADIAN = 180 / Math.PI;

/** The same direction, from -180 to 180. @param {number} degrees */
export const wrap = (degrees) => ((((degrees + 180) % 360) + 360) % 360) - 180;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** East and north parts of a step on a bearing. @param {number} bearing @returns {[number, number]} */
export const toward = (bearing, length = 1) => [
  length * Math.sin(bearing / RADIAN),
  length * Math.cos(bearing / RADIAN),
];
