/** Redraws parts of the page from the server's templates, so that no markup is written twice. */

import { all, one } from "./dom.js";
import { startAgain } from "./leaving.js";
import { localise } from "./local-time.js";

export const PATIENCE_MS = 10_000;

/**
 * Fetches a page, and swaps in the parts that have changed. If the server sends us elsewhere, we go.
 * @param {string[]} selectors
 * @param {string} [url]
 * @param {(url: string) => void} [go]
 */
export async function redraw(selectors, url = location.href, go = startAgain) {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.redirected) return go(response.url);
  swap(selectors, await pageIn(response));
}

/** @param {Response} response */
export async function pageIn(response) {
  if (!response.ok) throw new Error(`The page answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  localise(page);
  return page;
}

/**
 * @param {string[]} selectors
 * @param {Document} page
 */
export function swap(selectors, page) {
  const focused = document.activeElement;
  for (const selector of selectors) {
    const [old, fresh] = [one(selector), one(selector, page)];
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/**
 * Turns a job into a request for it. However many requests come, the job runs once at a time, at least once after
 * the last of them, and again after a failure, of which a page that includes site/offline.html tells.
 * @param {() => Promise<unknown>} job
 */
export function onDemand(job) {
  let [wanted, running] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      const failed = await job().then(
        () => false,
        () => true,
      );
      for (const notice of all("#behind")) notice.hidden = !failed;
      wanted ||= failed;
      if (failed) await pause(1000);
    }
    running = false;
  };
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
