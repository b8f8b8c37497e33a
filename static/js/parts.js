/** Redraws parts of the page from the server's templates, so that no markup is written twice. */

import { one } from "./dom.js";

/**
 * Fetches this page again, and swaps in the parts that have changed.
 * @param {string[]} selectors
 */
export async function redraw(selectors) {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(10_000) });
  if (!response.ok) throw new Error(`The page answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const selector of selectors) {
    const [old, fresh] = [one(selector), one(selector, page)];
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
}
