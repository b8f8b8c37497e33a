/** Keeps the page of a club or a night current. */

import { one } from "../site/dom.js";
import { startAgain } from "../site/leaving.js";
import { follow } from "../site/live.js";
import { onDemand, PATIENCE_MS, pageIn, pause, swap } from "../site/parts.js";

/** The server reuses one reading of a night for a second. The jitter keeps a whole room from asking together. */
export const settle = () => pause(1050 + 1500 * Math.random());

/**
 * Starts again if the link has gone or been replaced, or the visitor's role in the club has changed.
 * @param {string[]} parts
 * @param {string} url
 */
export async function fetchParts(parts, url) {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.redirected || response.status === 403 || response.status === 404) return startAgain();
  const page = await pageIn(response);
  const [old, fresh] = [document, page].map((each) => each.querySelector("[data-role]")?.getAttribute("data-role"));
  if (fresh === undefined || fresh === old) swap(parts, page);
  else startAgain();
}

/**
 * @param {string} selector Of the element that has the page's address and topic.
 * @param {() => Promise<unknown>} update
 * @param {number} anywayMs For what nothing announces.
 */
export function keepCurrent(selector, update, anywayMs) {
  const { url, topic = "" } = one(selector).dataset;
  const refresh = onDemand(() => settle().then(update));
  // A refused form comes back at its own address, which a reload would post to again.
  if (location.pathname.endsWith("/join/")) history.replaceState(null, "", url);
  follow(topic, refresh);
  setInterval(() => document.hidden || refresh(), anywayMs);
}
