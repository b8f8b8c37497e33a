/** The daily deal's page: par as soon as it is known, a countdown that stays true, and the lines to paste in a chat. */

import { copy } from "../site/copy.js";
import { all, onClick, one } from "../site/dom.js";
import { startAgain } from "../site/leaving.js";
import { onDemand, PATIENCE_MS, pageIn, pause, redraw, swap } from "../site/parts.js";

const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 15_000;
const MINUTE_MS = 60_000;

let asks = 0;

const fetchPar = onDemand(async () => {
  if (!("awaitsPar" in one("#own-try").dataset)) return;
  await pause(Math.min(FIRST_WAIT_MS * 2 ** asks++, MAX_WAIT_MS));
  await redraw(["#own-try"]);
  fetchPar();
});

/** Redraws the countdown alone, so that focus stays put, or the whole page once the day or the try has ended. */
const refresh = onDemand(async () => {
  if (document.hidden || all("#countdown").length === 0) return;
  const page = await pageIn(await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) }));
  if (one("#own-try", page).dataset.state === one("#own-try").dataset.state) swap(["#countdown"], page);
  else startAgain();
});

setInterval(refresh, MINUTE_MS);
document.addEventListener("visibilitychange", refresh);
onClick("#copy", (button) => {
  const lines = all("#boast > *").map((line) => (line.textContent ?? "").replace(/\s+/g, " ").trim());
  copy(lines.join("\n"), button);
});
fetchPar();
