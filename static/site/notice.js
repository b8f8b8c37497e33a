/** The operator's notice to everyone. A table's socket may bring a new one. */

import { onClick, one, setText } from "./dom.js";

const HIDDEN = "hidden notice";
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const bar = one(".site-notice");
const words = one(".said-to-all");
let timer = 0;

/** @param {{text: string, until: string | null}} notice */
export function showNotice({ text, until }) {
  setText(words, text);
  bar.hidden = !text || sessionStorage.getItem(HIDDEN) === text;
  clearTimeout(timer);
  const left = Math.min(Date.parse(until ?? "") - Date.now(), LONGEST_TIMER_MS);
  if (text) timer = setTimeout(() => showNotice({ text: "", until: null }), left);
}

onClick("#hide-notice", () => {
  sessionStorage.setItem(HIDDEN, words.textContent ?? "");
  bar.hidden = true;
  one("#main").focus({ preventScroll: true });
});
if (!bar.hidden) showNotice({ text: words.textContent ?? "", until: bar.dataset.until ?? null });
