/** The ranked queue. Asking after the ticket keeps it alive, and in the end is answered with a table. */

import { one } from "./dom.js";
import { pause, redraw } from "./parts.js";

const ASKING_MS = 1000;
const LOOKING_MS = 3000;

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#queue"));
const onClose = () => one("#ticket").dataset.onClose;

document.addEventListener("change", () => onClose() && form?.requestSubmit());

addEventListener("pagehide", () => {
  const url = onClose();
  if (url && form) navigator.sendBeacon(url, new FormData(form));
});

for (;;) {
  await pause(onClose() ? ASKING_MS : LOOKING_MS);
  if (document.hidden && !onClose()) continue;
  one("#offline").hidden = await redraw(["#waiting", "#ticket"]).then(
    () => true,
    () => false,
  );
}
