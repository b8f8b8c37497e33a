/** Keeps choices that have not been sent yet, so that leaving the page or changing its language loses none. */

import { choicesIn, controlsOf, hasValidChoices, isTickable } from "./picker.js";

/** @typedef {Record<string, {drawn: string, chosen: string}>} Draft By field: the server's value, and the player's. */

/**
 * Puts back the form's draft, and keeps it current until the form is sent. Says whether the form holds any new choice.
 *
 * Forms with the same `data-draft` share one, in every tab. Any other form's lasts only as long as its tab, so that
 * an edit which was given up is not mistaken for the saved settings next week.
 * @param {HTMLFormElement} form
 */
export function keepDraft(form) {
  const storage = form.dataset.draft ? localStorage : sessionStorage;
  const key = `draft ${form.dataset.draft ?? location.pathname}`;
  const read = () => /** @type {Draft} */ (JSON.parse(storage.getItem(key) ?? "{}"));
  const drawn = choicesAsDrawn(form);
  const changed = () => Object.entries(choicesIn(form)).filter(([name, value]) => value !== drawn[name]);

  function save() {
    if (!hasValidChoices(form)) return;
    const draft = read();
    for (const name of Object.keys(drawn)) delete draft[name];
    for (const [name, chosen] of changed()) draft[name] = { drawn: drawn[name], chosen };
    storage.setItem(key, JSON.stringify(draft));
  }

  // Something may have been chosen while this script was on its way.
  const present = choicesIn(form);
  for (const [name, kept] of Object.entries(read())) {
    // Where the server's value has changed, a later choice was made elsewhere.
    if (drawn[name] === kept.drawn && present[name] === kept.drawn) choose(form, name, kept.chosen);
  }
  form.addEventListener("change", save);
  form.addEventListener("submit", () => storage.removeItem(key));
  const hasNewChoice = changed().length > 0;
  if (hasNewChoice) save();
  return hasNewChoice;
}

/** @param {HTMLFormElement} form */
function choicesAsDrawn(form) {
  const copy = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  copy.reset();
  return choicesIn(copy);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
function choose(form, name, value) {
  for (const control of controlsOf(form).filter((each) => each.name === name)) {
    if (isTickable(control)) control.checked = control.value === value;
    else control.value = value;
    // Each game has its own menu of lengths, which the server has yet to send.
    if (control instanceof HTMLSelectElement && control.value !== value)
      control.add(new Option("", value, false, true));
  }
}
