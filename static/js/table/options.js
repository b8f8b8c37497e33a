/** The Options dialog. Its form is the state; the server keeps a copy for the next visit. */

import { all, one } from "../dom.js";

/** @type {Record<string, number>} Milliseconds from one move to the next. */
const BEATS = { relaxed: 1100, normal: 600, fast: 260, instant: 0 };

const form = /** @type {HTMLFormElement} */ (one("#preferences"));

export function beat() {
  return BEATS[String(new FormData(form).get("pace"))];
}

/** @param {string} name */
export function isOn(name) {
  return new FormData(form).has(name);
}

/** @param {string} level */
export function showLevel(level) {
  for (const radio of all("#level input")) {
    if (radio instanceof HTMLInputElement) radio.checked = radio.value === level;
  }
}

/**
 * @param {(level: string) => void} onLevel
 * @param {() => void} onChange
 * @param {() => void} onUnsaved
 */
export function watchOptions(onLevel, onChange, onUnsaved) {
  document.querySelector("#level")?.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onLevel(target.value);
  });
  // One at a time, so that the last choice is the one that is kept.
  let saving = Promise.resolve();
  form.addEventListener("change", () => {
    onChange();
    saving = saving.then(save).catch(onUnsaved);
  });
}

async function save() {
  if (!form.dataset.savesTo) return;
  const response = await fetch(form.dataset.savesTo, { method: "POST", body: new FormData(form), keepalive: true });
  if (!response.ok) throw new Error(`Saving answered ${response.status}`);
}
