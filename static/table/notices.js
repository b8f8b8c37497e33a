/** Short messages over the table, which a screen reader says at once. */

import { one } from "../site/dom.js";
import { speak, withCardsNamed } from "./speech.js";

const SHOWN_MS = 5000;

const notice = one("#notice");
let timer = 0;

/** @param {string} message */
export function notify(message) {
  notice.replaceChildren(...withCardsNamed(message));
  if (document.querySelector("dialog[open]")) speak(message);
  clearTimeout(timer);
  timer = setTimeout(clearNotice, SHOWN_MS);
}

export function clearNotice() {
  notice.replaceChildren();
}
