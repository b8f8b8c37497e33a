/** The picker, with which a form chooses a game. The server works out what a choice comes to, and this shows its answer. */

import { keepApart } from "./clashes.js";
import { lend } from "./dialogs.js";
import { all, one, openDialog, setText } from "./dom.js";
import { checkNumber } from "./numbers.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * Finds the controls that hold a choice, which a typed name is not.
 * @param {ParentNode} form
 */
export const controlsOf = (form) =>
  /** @type {Control[]} */ (all('select, [type="radio"], [type="checkbox"], [inputmode="numeric"]', form));

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & {type: "radio" | "checkbox"}}
 */
export const isTickable = (control) => control.type === "radio" || control.type === "checkbox";

/** @param {HTMLFormElement} form */
export const hasValidChoices = (form) => controlsOf(form).every((control) => control.validity.valid);

/**
 * Reads a form's choices by field. A box with no tick is "".
 * @param {HTMLFormElement} form
 */
export function choicesIn(form) {
  const data = new FormData(form);
  return Object.fromEntries(controlsOf(form).map(({ name }) => [name, String(data.get(name) ?? "")]));
}

/**
 * @param {HTMLFormElement} form
 * @param {(field: string) => void} onChoice
 */
export function watchChoice(form, onChoice) {
  const picker = /** @type {HTMLDialogElement} */ (one("#picker"));
  const lengths = ["length", "rounds", "target"];
  form.addEventListener("change", ({ target }) => {
    const { name } = /** @type {Control} */ (target);
    for (const other of controlsOf(form)) {
      // A typed length would outrank the one that has just been chosen.
      const isTypedLength = other.inputMode === "numeric" && lengths.includes(other.name);
      if (isTypedLength && other !== target && lengths.includes(name)) other.value = "";
      if (other.inputMode === "numeric") checkNumber(other);
    }
    setText(one("#dropped"), keepApart(form));
    if (controlsOf(form).every((control) => control.reportValidity())) onChoice(name);
  });
  // A browser cannot point out a bad number that is folded away.
  form.addEventListener(
    "invalid",
    ({ target }) => {
      if (!picker.contains(/** @type {Control} */ (target))) return;
      if (!picker.open) openDialog("picker");
      one("details", picker).setAttribute("open", "");
    },
    { capture: true },
  );
  const close = () => controlsOf(picker).every((control) => control.reportValidity()) && picker.close();
  one("#picked").addEventListener("click", close);
  one("#close-picker").addEventListener("click", () => picker.close());
  // Or Enter would send the form from under the picker.
  picker.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    one("#picked").focus();
    close();
  });
  lend(one("#faults"), "#picker");
  keepApart(form);
}

/**
 * Shows the server's answer. It keeps the form's own controls, so that the focus and an open list are not lost.
 * @param {HTMLFormElement} form
 * @param {Document} page With the same form, as the server draws it.
 */
export function updateChoice(form, page) {
  const before = choicesIn(form);
  for (const part of all("[data-follows], #id_length")) {
    const fresh = one(`#${part.id}`, page);
    if (!part.isEqualNode(fresh)) part.replaceChildren(...document.importNode(fresh, true).childNodes);
  }
  // Another deck has other words.
  for (const menu of all(".house-rules select")) {
    const fresh = one(`#${menu.id}`, page);
    if (offered(menu) !== offered(fresh)) menu.replaceChildren(...document.importNode(fresh, true).childNodes);
  }
  for (const control of controlsOf(form)) {
    const drawn = /** @type {Control} */ (one(`#${control.id}`, page));
    if (isTickable(control)) control.checked = drawn.matches(":checked");
    else if (!control.matches("input:focus")) control.value = drawn.value;
    // The server draws a choice that is this game's own as no choice, but it must last into the next game picked.
    if (control instanceof HTMLSelectElement && !drawn.value && before[control.name] === drawn.dataset.own) {
      keepSelected(control, before[control.name]);
    }
  }
  keepApart(form);
}

/** @param {HTMLElement} menu */
const offered = (menu) =>
  all("option", menu)
    .map((option) => option.textContent)
    .join();

/**
 * Selects a value, which the selected option takes on if no other has it.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function keepSelected(select, value) {
  const option = [...select.options].find((each) => each.value === value) ?? select.selectedOptions[0];
  Object.assign(option, { value, selected: true });
}
