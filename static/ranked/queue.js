/** The ranked queue. Asking after the ticket keeps it alive, and in the end is answered with a table. */

import { goToTheTable } from "../site/calling.js";
import { make, one } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { startAgain } from "../site/leaving.js";
import { PATIENCE_MS, pause, redraw } from "../site/parts.js";

const ASKING_MS = 1000;
const LOOKING_MS = 3000;

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#queue"));
const here = location.href;
const onClose = () => one("#ticket").dataset.onClose;

let isCalled = false;

/** @param {string} table */
function goOnceSeen(table) {
  isCalled = true;
  goToTheTable(() => startAgain(table));
}

const unsaved = make("p", gettext("That choice could not be saved, so it has been put back."), "notice trouble");
unsaved.role = "alert";

document.addEventListener("change", async () => {
  if (!onClose() || !form) return;
  unsaved.remove();
  const request = { method: "POST", body: new FormData(form), signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(form.action, request).catch(() => null);
  if (response?.ok) return;
  form.reset();
  one("#offline").before(unsaved);
});

// This page leads straight to your table once you have one, so Back must not lead to it.
document.addEventListener("submit", () => history.replaceState(null, "", "/"));

addEventListener("pagehide", () => {
  const url = onClose();
  if (url && form) navigator.sendBeacon(url, new FormData(form));
});

for (;;) {
  await pause(onClose() ? ASKING_MS : LOOKING_MS);
  if (document.hidden && (isCalled || !onClose())) continue;
  const wasWaiting = Boolean(onClose());
  one("#offline").hidden = await redraw(["#waiting", "#ticket"], here, goOnceSeen).then(
    () => true,
    () => false,
  );
  if (wasWaiting !== Boolean(onClose())) one("#lost").hidden = !wasWaiting;
}
