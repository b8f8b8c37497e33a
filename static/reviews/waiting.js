/** Waits for the judge, who says when a round has been graded. */

import { one } from "../site/dom.js";
import { follow } from "../site/live.js";
import { onDemand } from "../site/parts.js";

/** Asking also has the work sent again, if a restart has lost it. */
const ANYWAY_MS = 20_000;

/** @type {Set<string>} */
const awaited = new Set();

/**
 * @param {string} selector Of a part that has `data-url` and `data-topic` until it is whole.
 * @param {(url: string) => Promise<unknown>} fetchAgain
 */
export function awaitJudge(selector, fetchAgain) {
  const topic = document.querySelector(selector)?.getAttribute("data-topic");
  if (!topic || awaited.has(selector)) return;
  awaited.add(selector);
  const ask = onDemand(async () => {
    const { url } = one(selector).dataset;
    if (url) await fetchAgain(url);
    if (one(selector).dataset.url) return;
    unfollow();
    clearInterval(timer);
    awaited.delete(selector);
  });
  const unfollow = follow(topic, ask);
  const timer = setInterval(ask, ANYWAY_MS);
}
