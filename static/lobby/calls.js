/** Listens to the waiting rooms where the visitor sits, from any other page. */

/** @import { Message } from "../table/types.js" */

import { callToTheTable, setTitle } from "../site/calling.js";
import { hideDismissedCalls, showCall } from "../site/calls.js";
import { Connection } from "../site/connection.js";
import { all, one } from "../site/dom.js";
import { onDemand, redraw } from "../site/parts.js";

/** @type {Set<string>} */
const heard = new Set();

/** The home page has both parts. */
const fetchParts = (/** @type {string[]} */ ...parts) =>
  redraw(
    parts.filter((part) => all(part).length > 0),
    "/",
  );
const refreshOwnTables = onDemand(() => fetchParts("#own-tables"));

export function listen() {
  for (const call of all("[data-table]")) {
    const { table = "", phase } = call.dataset;
    if (location.pathname.startsWith(table)) call.remove();
    else if (phase === "waiting" && !heard.has(table)) listenTo(table);
  }
}

/** The visitor has sat down in another tab. */
export async function catchUp() {
  await fetchParts("#calls", "#own-tables");
  hideDismissedCalls();
  listen();
}

/** @param {string} table */
function listenTo(table) {
  let shown = "waiting true";
  /** @param {Message} message */
  const hear = (message) => {
    if (message.type !== "view") return;
    const [isSeated, isUnderWay] = [message.you !== null, message.phase === "playing" || message.phase === "scored"];
    for (const calls of all(`[data-table="${table}"]`)) {
      showCall(one(".removed", calls), message.removed);
      if (showCall(one(".begun", calls), isSeated && isUnderWay)) callToTheTable();
      else if (message.phase !== "waiting") setTitle({ call: "" });
    }
    const state = `${message.phase} ${isSeated}`;
    if (state !== shown && document.querySelector("#own-tables")) refreshOwnTables();
    shown = state;
  };
  heard.add(table);
  new Connection(`/ws${table}`, hear, { isAside: true });
}
