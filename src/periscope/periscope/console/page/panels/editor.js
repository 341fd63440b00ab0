// The selected contact: what is known of her, and the operator's corrections.

import { byId, say } from "../dom.js";
import * as words from "../words.js";

/** @import { Command } from "../protocol.js" */
/** @import { State } from "../state.js" */

/** @param {State} state @param {(command: Command) => void} send */
export function editor(state, send) {
  const form = byId("editor", HTMLFormElement);
  const [label, height] = [byId("class", HTMLSelectElement), byId("height", HTMLInputElement)];
  let edited = 0;
  /** @type {unknown} */
  let listed;
  label.onchange = () => {
    send({ type: "order", id: edited, label: label.value });
    // Else the arrow keys, which look round, would go on changing it.
    label.blur();
  };
  byId("forget", HTMLElement).onclick = () => {
    form.reset();
    send({ type: "order", id: edited, forget: true });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    send({ type: "order", id: edited, height_m: height.valueAsNumber });
    height.blur();
  };

  return () => {
    const contact = state.reviewed ? undefined : state.contacts.find(({ id }) => id === state.selected);
    form.hidden = !contact;
    if (listed !== state.hello) {
      label.replaceChildren(...(state.hello?.classes ?? []).map((name) => new Option(words.spoken(name), name)));
      listed = state.hello;
    }
    if (!contact) return;
    if (edited !== contact.id) form.reset();
    edited = contact.id;
    if (document.activeElement !== label) label.value = contact.label;
    const bow =
      contact.bow_angle_deg === null ? "" : ` · on the bow ${words.relative(contact.bow_angle_deg).toLowerCase()}`;
    say("edited", `${contact.id}  ${words.title(contact)}`);
    say("details", `${words.spoken(contact.range_method.replaceAll("+", ", "))}${bow}`);
  };
}
