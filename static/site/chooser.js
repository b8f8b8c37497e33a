/** The form that chooses a game. The server works out what a choice comes to, and this shows its answer. */

import { all, one } from "./dom.js";

/** @param {ParentNode} form */
const controlsOf = (form) =>
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (all(".chooser :is(input, select)", form));

/**
 * @param {HTMLFormElement} form
 * @param {() => void} onChoice
 */
export function watchChoice(form, onChoice) {
  /** @param {string} selector */
  const clear = (selector) => {
    for (const control of controlsOf(form)) if (control.matches(selector)) control.value = "";
  };
  form.addEventListener("change", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    // House rules and a target belong to the game that they were chosen for.
    if (name === "game") clear('.house-rules :is(input, select), [name="length"]:has([value^="target"]:checked)');
    if (["length", "rounds", "target"].includes(name)) clear(`[type="number"]:not([name="${name}"])`);
    if (form.reportValidity()) onChoice();
  });
  // A browser cannot point out a bad number that is folded away.
  form.addEventListener("invalid", () => one("details", form).setAttribute("open", ""), { capture: true });
}

/**
 * Keeps the form's own controls, so that the focus and an open list are not lost.
 * @param {HTMLFormElement} form
 * @param {Document} page With the same form, as the server draws it.
 */
export function follow(form, page) {
  for (const part of all("[data-follows], #id_length", form)) {
    const fresh = one(`#${part.id}`, page);
    if (!part.isEqualNode(fresh)) part.replaceChildren(...document.importNode(fresh, true).childNodes);
  }
  const drawn = controlsOf(page);
  for (const [index, control] of controlsOf(form).entries()) {
    if (control instanceof HTMLInputElement && control.type === "radio")
      control.checked = drawn[index].matches(":checked");
    else if (!control.matches("input:focus")) control.value = drawn[index].value;
  }
}
