/** The operator's notice to everyone. A page's socket may bring a new one, and any page asks now and then. */

import { onClick, one, setText } from "./dom.js";

const HIDDEN = "hidden notice";
const MAX_TIMER_MS = 2 ** 31 - 1;
const ASK_EVERY_MS = 30_000;

const bar = one(".site-notice");
const words = one(".said-to-all");
let timer = 0;

/** @param {{text: string, until: string | null}} notice */
export function showNotice({ text, until }) {
  const left = Math.min(Date.parse(until ?? "") - Date.now(), MAX_TIMER_MS);
  setText(words, text);
  bar.hidden = !(left > 0) || sessionStorage.getItem(HIDDEN) === text;
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(endNotice, left);
}

/** An older notice may outlast the one that has ended. */
function endNotice() {
  bar.hidden = true;
  askForNotice();
}

/** A failure needs no telling, since the page will ask again. */
function askForNotice() {
  if (document.hidden) return;
  fetch("/notice.json")
    .then((response) => response.json())
    .then(showNotice, () => {});
}

onClick("#hide-notice", () => {
  sessionStorage.setItem(HIDDEN, words.textContent ?? "");
  bar.hidden = true;
  one("#main").focus({ preventScroll: true });
});
// A table's socket says the notice each time that it opens, so the busiest pages need not ask.
if (!/^\/tables\/\w+\/$/.test(location.pathname)) {
  setInterval(askForNotice, ASK_EVERY_MS);
  document.addEventListener("visibilitychange", askForNotice);
}
if (!bar.hidden) showNotice({ text: words.textContent ?? "", until: bar.dataset.until ?? null });
