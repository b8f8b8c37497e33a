/** The ranked queue's page. It fetches itself as the queue changes, and in the end is answered with a table. */

import { goToTheTable } from "../site/calling.js";
import { all, make, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { startAgain } from "../site/leaving.js";
import { follow } from "../site/live.js";
import { onDemand, PATIENCE_MS, pause, redraw } from "../site/parts.js";

/** However fast the queue changes, a page asks no more often than this. */
const RESTING_MS = 1000;

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#queue"));
const isWaiting = () => "isHeld" in one("#ticket").dataset;

let isCalled = false;

/** @param {string} table */
function goOnceSeen(table) {
  isCalled = true;
  goToTheTable(() => startAgain(table));
}

const unsaved = make("p", gettext("That choice could not be saved, so it has been put back."), "notice trouble");
unsaved.role = "alert";

document.addEventListener("change", async () => {
  if (!isWaiting() || !form) return;
  unsaved.remove();
  const request = { method: "POST", body: new FormData(form), signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(form.action, request).catch(() => null);
  if (response?.ok) return;
  form.reset();
  one("#offline").before(unsaved);
});

// This page leads straight to your table once you have one, so Back must not lead to it.
document.addEventListener("submit", () => history.replaceState(null, "", "/"));

const refresh = onDemand(async () => {
  if (isCalled) return;
  const wasWaiting = isWaiting();
  await redraw(["#waiting", "#ticket"], one(".queue").dataset.url, goOnceSeen);
  if (wasWaiting !== isWaiting()) one("#lost").hidden = !wasWaiting;
  await pause(RESTING_MS);
});

function countDown() {
  for (const line of all("#countdown")) {
    const seconds = Math.max(Number(line.dataset.seconds) - 1, 0);
    line.dataset.seconds = String(seconds);
    setText(line, gettext("Hard bots take the free seats in %(seconds)s s.", { seconds }));
  }
}

follow("queue", refresh);
setInterval(countDown, 1000);
