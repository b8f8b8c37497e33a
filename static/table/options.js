/** The Options dialog. Its form is the state; the server keeps a copy for the next visit, on any device. */

/** @import { View } from "./types.js" */

import { all, one } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { wear } from "../site/looks.js";
import { PATIENCE_MS } from "../site/parts.js";
import { clearNotice, notify } from "./notices.js";

/** @type {Record<string, number>} Milliseconds from one move to the next. */
const BEATS = { relaxed: 1100, normal: 600, fast: 260, instant: 0 };

const form = /** @type {HTMLFormElement} */ (one("#preferences"));
let options = new FormData(form);
/** As the server last confirmed them. */
const saved = /** @type {Map<string, FormDataEntryValue | null>} */ (new Map(options));

/** @param {string} name */
export const chosen = (name) => String(options.get(name));

/** @param {string} name */
export const isOn = (name) => options.has(name);

export const beat = () => BEATS[chosen("pace")];

/**
 * Says whether the control was showing another.
 * @param {string} level
 */
export function showLevel(level) {
  const wasWrong = all(`#level :checked:not([value="${level}"])`).length > 0;
  show("#level input", level);
  return wasWrong;
}

/**
 * @param {string} selector Radio buttons, or a tick box.
 * @param {unknown} value
 */
function show(selector, value) {
  for (const input of all(selector)) {
    if (input instanceof HTMLInputElement) input.checked = input.value === value;
  }
}

/**
 * @param {(level: View["level"]) => void} onLevel
 * @param {() => void} onChange
 */
export function watchOptions(onLevel, onChange) {
  one("#options").addEventListener("change", clearNotice, { capture: true });
  document.querySelector("#level")?.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onLevel(/** @type {View["level"]} */ (target.value));
  });

  function apply() {
    options = new FormData(form);
    wear(options);
    document.body.classList.toggle("large-cards", isOn("large_cards"));
    Object.assign(document.body.dataset, {
      highlight: isOn("highlight"),
      shortcuts: isOn("shortcuts"),
      sound: isOn("sound"),
    });
    onChange();
  }

  /** @param {string} name */
  async function keep(name) {
    const value = options.get(name);
    if (await save(name)) return void saved.set(name, value);
    // A later choice is still to be sent.
    if (value !== options.get(name)) return;
    show(`#preferences [name="${name}"]`, saved.get(name));
    apply();
    notify(gettext("That choice could not be saved, so it has been put back."));
  }

  // One at a time, so that the last choice is the one that is kept.
  let saving = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    apply();
    if (target instanceof HTMLInputElement) saving = saving.then(() => keep(target.name));
  });
}

/**
 * Says whether it was saved.
 * @param {string} name Only this one, because another device may have changed the rest.
 */
async function save(name) {
  const body = new FormData(form);
  body.set("only", name);
  const request = { method: "POST", body, keepalive: true, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(form.dataset.savesTo ?? "", request).catch(() => null);
  return response?.status === 204;
}
