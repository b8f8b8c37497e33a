/** An open dialog covers and silences the page, so what must still be seen and heard moves into it. */

import { all, one } from "../site/dom.js";

/**
 * @param {HTMLElement} element
 * @param {string} borrowers A selector for the dialogs that hold it while they are open.
 */
function lend(element, borrowers) {
  const [home, dialogs] = [new Comment(), all(borrowers)];
  element.before(home);
  const observer = new MutationObserver(() => {
    const open = dialogs.find((dialog) => dialog.hasAttribute("open"));
    if (open) open.prepend(element);
    else home.after(element);
  });
  for (const dialog of dialogs) observer.observe(dialog, { attributeFilter: ["open"] });
}

lend(one("#scores"), "#score-dialog");
lend(one(".alerts"), "dialog");
