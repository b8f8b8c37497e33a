/** The keyboard's place, which must not be lost when what held it is covered, hidden or gone. */

import { all } from "../site/dom.js";

const HOMES = ["#result .primary", "#result", "#hand", "#main"];

let hasBeenPlaced = false;

/** @param {Element} element */
export const isInReach = (element) => !element.closest("[hidden], [inert], dialog:not([open])");

export function focusOnWhatIsNext() {
  HOMES.flatMap((home) => all(home))
    .find(isInReach)
    ?.focus();
}

export function keepFocus() {
  const focused = document.activeElement;
  if (hasBeenPlaced && (!focused || focused === document.body || !isInReach(focused))) focusOnWhatIsNext();
}

document.addEventListener("focusin", () => {
  hasBeenPlaced = true;
});
// Nothing behind a dialog can take the focus, and what had it before may have gone meanwhile.
document.addEventListener("close", keepFocus, { capture: true });
