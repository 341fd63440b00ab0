// Contacts in a navigator's words. Everything goes into the page as text.

export const wrap = (degrees) => ((((degrees + 180) % 360) + 360) % 360) - 180;

export const bearing = (degrees) => `${String(Math.round(wrap(degrees) + 360) % 360).padStart(3, "0")}°`;

export function relative(degrees) {
  if (degrees === null) return "";
  const off = Math.round(wrap(degrees));
  if (off === 0) return "Ahead";
  return Math.abs(off) === 180 ? "Astern" : `${Math.abs(off)}° ${off < 0 ? "port" : "stbd"}`;
}

export function range(metres) {
  if (metres === null) return "bearing only";
  return metres >= 995 ? `${(metres / 1000).toFixed(1)} km` : `${Number(metres.toPrecision(2))} m`;
}

export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const className = (label) => label.replaceAll("_", " ");

export function element(tag, classes, text = "", style = {}) {
  const made = Object.assign(document.createElement(tag), { className: classes, textContent: text });
  for (const [name, pixels] of Object.entries(style)) made.style[name] = `${pixels}px`;
  return made;
}
