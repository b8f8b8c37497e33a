/** The daily deal's page: par as soon as it is known, and the lines to paste in a chat. */

import { copy } from "../site/copy.js";
import { all, onClick, one } from "../site/dom.js";
import { onDemand, pause, redraw } from "../site/parts.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15_000;

let asks = 0;

const fetchPar = onDemand(async () => {
  if (!("awaitsPar" in one("#own-try").dataset)) return;
  await pause(Math.min(FIRST_WAIT_MS * 2 ** asks++, LONGEST_WAIT_MS));
  await redraw(["#own-try"]);
  fetchPar();
});

onClick("#copy", (button) => {
  const lines = all("#boast > *").map((line) => (line.textContent ?? "").replace(/\s+/g, " ").trim());
  copy(lines.join("\n"), button);
});
fetchPar();
