/** An open dialog covers and silences the page, so what must still be seen and heard moves into it. */

import { all } from "./dom.js";

/**
 * Moves an element into whichever of some dialogs is open, and home again when none is.
 * @param {HTMLElement} element
 * @param {string} borrowers A selector for those dialogs.
 * @param {"prepend" | "append"} [place]
 */
export function lend(element, borrowers, place = "prepend") {
  const [home, dialogs] = [new Comment(), all(borrowers)];
  element.before(home);
  const observer = new MutationObserver(() => {
    const open = dialogs.find((dialog) => dialog.hasAttribute("open"));
    if (open) open[place](element);
    else home.after(element);
  });
  for (const dialog of dialogs) observer.observe(dialog, { attributeFilter: ["open"] });
}
