/** Waits for the judge, who says when a round has been graded. */

import { Connection } from "../site/connection.js";
import { one } from "../site/dom.js";
import { onDemand } from "../site/parts.js";

/** Asking also has the work sent again, if a restart has lost it. */
const ANYWAY_MS = 20_000;

/** @type {Set<string>} */
const awaited = new Set();

/**
 * @param {string} selector Of a part that has `data-url` and `data-socket` until it is whole.
 * @param {(url: string) => Promise<unknown>} fetchAgain
 */
export function awaitJudge(selector, fetchAgain) {
  const socket = document.querySelector(selector)?.getAttribute("data-socket");
  if (!socket || awaited.has(selector)) return;
  awaited.add(selector);
  const ask = onDemand(async () => {
    const { url } = one(selector).dataset;
    if (url) await fetchAgain(url);
    if (one(selector).dataset.url) return;
    connection.close();
    clearInterval(timer);
    awaited.delete(selector);
  });
  const hear = (/** @type {{type: string}} */ { type }) => type === "changed" && ask();
  const connection = new Connection(socket, hear, { isAside: true });
  const timer = setInterval(ask, ANYWAY_MS);
}
