/** The ranked queue. Asking after the ticket keeps it alive, and in the end is answered with a table. */

import { one } from "../site/dom.js";
import { pause, redraw } from "../site/parts.js";

const ASKING_MS = 1000;
const LOOKING_MS = 3000;

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#queue"));
const here = location.href;
const onClose = () => one("#ticket").dataset.onClose;

document.addEventListener("change", () => {
  // If this is lost, the next look at the ticket puts the tick back as it was.
  if (onClose() && form) fetch(form.action, { method: "POST", body: new FormData(form) }).catch(() => {});
});

// This page leads straight to your table once you have one, so Back must not lead to it.
document.addEventListener("submit", () => history.replaceState(null, "", "/"));

addEventListener("pagehide", () => {
  const url = onClose();
  if (url && form) navigator.sendBeacon(url, new FormData(form));
});

for (;;) {
  await pause(onClose() ? ASKING_MS : LOOKING_MS);
  if (document.hidden && !onClose()) continue;
  const wasWaiting = Boolean(onClose());
  one("#offline").hidden = await redraw(["#waiting", "#ticket"], here).then(
    () => true,
    () => false,
  );
  if (wasWaiting && !onClose()) one("#lost").hidden = false;
}
