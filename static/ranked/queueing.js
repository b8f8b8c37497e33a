/** Keeps a place in the ranked queue from any other page, and calls the player when it has become a seat. */

import { callToTheTable, setTitle } from "../site/calling.js";
import { showCall } from "../site/calls.js";
import { one } from "../site/dom.js";
import { PATIENCE_MS, pause } from "../site/parts.js";

const ASKING_MS = 1500;
const SEATED_MS = 10_000;

const bar = one("#queueing");
const closing = /** @type {HTMLFormElement} */ (one(".closing", bar));
const ready = one(".ready", bar);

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
  one(".waiting", bar).hidden = true;
  if (!ticket.table) {
    const wasSeated = Boolean(ready.dataset.call);
    showCall(one(".lost", bar), !wasSeated);
    showCall(ready, false);
    return setTitle({ call: "" });
  }
  ready.dataset.call = ticket.table;
  one("a", ready).setAttribute("href", ticket.table);
  if (showCall(ready, true)) callToTheTable();
  pause(SEATED_MS).then(keepAsking);
}

keepAsking();
