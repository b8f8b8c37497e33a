/** The operator's notice to everyone. The personal socket brings each new one. */

import { onClick, one, setText } from "../site/dom.js";
import { follow, listen } from "../site/live.js";

const HIDDEN = "hidden notice";
const MAX_TIMER_MS = 2 ** 31 - 1;

const bar = one(".site-notice");
const words = one(".said-to-all");
let timer = 0;
let isWatching = false;

/** @param {{text: string, until: string | null}} notice */
function showNotice({ text, until }) {
  const left = Math.min(Date.parse(until ?? "") - Date.now(), MAX_TIMER_MS);
  setText(words, text);
  bar.hidden = !(left > 0) || sessionStorage.getItem(HIDDEN) === text;
  clearTimeout(timer);
  if (!(left > 0)) return;
  timer = setTimeout(endNotice, left);
  // Nothing is published on this topic, but it is told each time that the socket opens, and may have missed an ending.
  if (!isWatching) follow("notice", askForNotice);
  isWatching = true;
}

/** Hides the notice, and asks whether an older one has outlasted it. */
function endNotice() {
  bar.hidden = true;
  askForNotice();
}

function askForNotice() {
  fetch(one("#site-notice").dataset.url ?? "")
    .then((response) => response.json())
    .then(showNotice, () => {});
}

onClick("#hide-notice", () => {
  sessionStorage.setItem(HIDDEN, words.textContent ?? "");
  bar.hidden = true;
  one("#main").focus({ preventScroll: true });
});

if (!bar.hidden) showNotice({ text: words.textContent ?? "", until: bar.dataset.until ?? null });
listen("notice", showNotice);
