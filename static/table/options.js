/** The Options dialog. Its form is the state; the server keeps a copy for the next visit, on any device. */

/** @import { View } from "./types.js" */

import { all, one } from "../site/dom.js";

/** @type {Record<string, number>} Milliseconds from one move to the next. */
const BEATS = { relaxed: 1100, normal: 600, fast: 260, instant: 0 };

const form = /** @type {HTMLFormElement} */ (one("#preferences"));
let options = new FormData(form);

/** @param {string} name */
export const chosen = (name) => String(options.get(name));

/** @param {string} name */
export const isOn = (name) => options.has(name);

export const beat = () => BEATS[chosen("pace")];

/** @param {string} level */
export function showLevel(level) {
  for (const radio of all("#level input")) {
    if (radio instanceof HTMLInputElement) radio.checked = radio.value === level;
  }
}

/**
 * @param {(level: View["level"]) => void} onLevel
 * @param {() => void} onChange
 * @param {() => void} onUnsaved
 */
export function watchOptions(onLevel, onChange, onUnsaved) {
  document.querySelector("#level")?.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onLevel(/** @type {View["level"]} */ (target.value));
  });
  // One at a time, so that the last choice is the one that is kept.
  let saving = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    options = new FormData(form);
    Object.assign(document.body.dataset, {
      deck: chosen("deck"),
      highlight: isOn("highlight"),
      shortcuts: isOn("shortcuts"),
    });
    onChange();
    if (target instanceof HTMLInputElement) saving = saving.then(() => save(target.name)).catch(onUnsaved);
  });
}

/** @param {string} name Only this one, because another device may have changed the rest. */
async function save(name) {
  if (!form.dataset.savesTo) return;
  const body = new FormData(form);
  body.set("only", name);
  const response = await fetch(form.dataset.savesTo, { method: "POST", body, keepalive: true });
  if (!response.ok) throw new Error(`Saving answered ${response.status}`);
}
