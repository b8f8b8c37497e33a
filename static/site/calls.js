/** The calls to a table that any page may show. They stay above an open dialog, and can be dismissed. */

import { lend } from "./dialogs.js";
import { all, onClick, one } from "./dom.js";

/**
 * A call with a `data-call` is remembered under that name, so that the tab's next page does not bring it back.
 * @param {HTMLElement} call
 */
const keyOf = (call) => `dismissed ${call.dataset.call}`;

/**
 * Shows a call while it is true, unless it has been dismissed. Says whether it is showing.
 * @param {HTMLElement} call
 * @param {boolean} isTrue
 */
export function showCall(call, isTrue) {
  call.hidden = !isTrue || sessionStorage.getItem(keyOf(call)) !== null;
  return !call.hidden;
}

export function hideDismissedCalls() {
  for (const call of all(".call:not([hidden])")) showCall(call, true);
}

onClick(".dismiss-call", (button) => {
  const call = /** @type {HTMLElement} */ (button.closest(".call"));
  if (call.dataset.call) sessionStorage.setItem(keyOf(call), "yes");
  call.hidden = true;
  returnFocus();
});

/** Takes the focus from a call that has gone to what the player was doing. */
export function returnFocus() {
  const [inDialog] = all("dialog[open] > form button");
  (inDialog ?? one("#main")).focus({ preventScroll: true });
}

hideDismissedCalls();
lend(one("#calls-to-play"), "dialog", "append");
