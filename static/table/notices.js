/** Short messages over the table, which a screen reader says at once. */

import { onClick, one } from "../site/dom.js";
import { withCardsNamed } from "./speech.js";

const SHOWN_MS = 5000;

const notice = one("#notice");
let timer = 0;

/** @param {string} message */
export function notify(message) {
  notice.replaceChildren(...withCardsNamed(message));
  clearLater();
}

/** Not in a dialog, whose controls would then move under a finger. */
function clearLater() {
  clearTimeout(timer);
  timer = setTimeout(() => notice.closest("dialog") || clearNotice(), SHOWN_MS);
}

onClick("[data-opens]", clearNotice);
document.addEventListener("close", clearLater, { capture: true });

export function clearNotice() {
  notice.replaceChildren();
}
