/** Keeps the visitor's place in the ranked queue for as long as this page is open. */

import { all } from "../site/dom.js";
import { follow } from "../site/live.js";

const forms = /** @type {HTMLFormElement[]} */ (all("form.keeping-place"));

for (const { dataset } of forms) follow(dataset.topic ?? "", () => {});
addEventListener("pagehide", () => navigator.sendBeacon(forms[0].action, new FormData(forms[0])));
