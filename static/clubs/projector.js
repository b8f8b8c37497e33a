/** Nobody is there to scroll, so a list that is too long for the screen turns its own pages. */

import { all } from "../site/dom.js";
import { keepCurrent } from "./following.js";
import { update } from "./live.js";

const ANYWAY_MS = 4000;
const PAGE_MS = 8000;

/** @param {HTMLElement} pane */
function turnPage(pane) {
  const { bottom, top } = pane.getBoundingClientRect();
  const next = all("tbody tr, .night-tables > li, .roll > li", pane).find(
    (item) => item.getBoundingClientRect().bottom > bottom + 1,
  );
  // An item that is taller than the pane would otherwise stay for ever.
  const step = next && (Math.round(next.getBoundingClientRect().top - top) || pane.clientHeight);
  pane.scrollTop = step ? pane.scrollTop + step : 0;
}

keepCurrent("#night", () => update(), ANYWAY_MS);
setInterval(() => all(".pane:not(:focus-visible)").forEach(turnPage), PAGE_MS);
