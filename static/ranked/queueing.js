/** Keeps a place in the ranked queue from any other page, and calls the player when it has become a seat. */

import { callToTheTable, setTitle } from "../site/calling.js";
import { all, one } from "../site/dom.js";
import { PATIENCE_MS, pause } from "../site/parts.js";

const ASKING_MS = 1500;
const SEATED_MS = 10_000;

const bar = one("#queueing");
const closing = /** @type {HTMLFormElement} */ (one("form", bar));

/** @param {"ready" | "lost" | "over"} state */
function show(state) {
  for (const notice of all(".notice", bar)) notice.hidden = !notice.classList.contains(state);
}

/** Gives null if the site cannot be reached. */
async function ask() {
  const answer = fetch(bar.dataset.url ?? "", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return /** @type {{waiting: boolean, table: string | null} | null} */ (
    await answer.then((response) => response.json()).catch(() => null)
  );
}

addEventListener("pagehide", () => navigator.sendBeacon(closing.action, new FormData(closing)));

async function keepAsking() {
  const ticket = await ask();
  if (!ticket || ticket.waiting) return void pause(ASKING_MS).then(keepAsking);
  if (!ticket.table) {
    setTitle({ call: "" });
    return show(one(".ready", bar).hidden ? "lost" : "over");
  }
  one(".ready a", bar).setAttribute("href", ticket.table);
  show("ready");
  callToTheTable();
  pause(SEATED_MS).then(keepAsking);
}

keepAsking();
