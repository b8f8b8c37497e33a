/** Keeps the visitor's place in the ranked queue for as long as this page is open. */

import { one } from "../site/dom.js";
import { follow } from "../site/live.js";

const form = /** @type {HTMLFormElement} */ (one("form.on-closing"));

follow("ticket", () => {});
addEventListener("pagehide", () => navigator.sendBeacon(form.action, new FormData(form)));
