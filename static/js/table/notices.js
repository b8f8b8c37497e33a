/** Short messages over the table. */

import { one } from "../dom.js";

const SHOWN_MS = 5000;

let timer = 0;

/** @param {string} message */
export function notify(message) {
  const notice = Object.assign(one("#refusal"), { textContent: message, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.hidden = true;
  }, SHOWN_MS);
}
