/** Sets a name in smaller letters where it would be cut short, or broken in the middle of a word. Each is a `bdi`. */

import { all } from "./dom.js";

const SMALLEST_REM = 0.5;
const STEP = 0.94;

/** @param {HTMLElement} name */
function hasBrokenWord({ firstChild: text }) {
  if (!(text instanceof Text)) return false;
  return [...text.data.matchAll(/[^\s・-]+/g)].some(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  });
}

/** @param {Element} element */
const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

/** @param {HTMLElement} name */
function isTooWide(name) {
  // `scrollWidth` is rounded, and part of a pixel is enough to bring on an ellipsis.
  const letters = new Range();
  letters.selectNodeContents(name);
  const excess = letters.getBoundingClientRect().width - name.getBoundingClientRect().width;
  return excess > 0.05 || name.scrollWidth > name.clientWidth;
}

/** @param {HTMLElement} name */
function isWhole(name) {
  // Tall letters may stand a little out of their line, so only a whole hidden line counts.
  const hasHiddenLine = name.scrollHeight - name.clientHeight > sizeOf(name) * 0.75;
  return !isTooWide(name) && !hasHiddenLine && !hasBrokenWord(name);
}

/** @param {HTMLElement} name */
function fit(name) {
  name.style.fontSize = "";
  if (name.matches(".unseen")) return;
  let rem = sizeOf(name) / sizeOf(document.documentElement);
  while (rem > SMALLEST_REM && !isWhole(name)) {
    rem = Math.max(rem * STEP, SMALLEST_REM);
    name.style.fontSize = `${rem}rem`;
  }
}

/**
 * Waits for a frame, because a browser reports an error if an observer resizes what it observes.
 * @param {Element[]} names
 */
function fitSoon(names) {
  requestAnimationFrame(() => {
    for (const name of names) {
      if (name instanceof HTMLElement && name.isConnected) fit(name);
      else sizes.unobserve(name);
    }
  });
}

const sizes = new ResizeObserver((changes) => fitSoon(changes.map(({ target }) => target)));
const known = new WeakSet();

/** Fits each new name before it is first painted, and again whenever its size changes. */
function watchNewNames() {
  const names = all("bdi").filter((name) => !known.has(name));
  for (const name of names) {
    known.add(name);
    sizes.observe(name);
  }
  if (names.length > 0) fitSoon(names);
}

watchNewNames();
new MutationObserver(watchNewNames).observe(document.body, { childList: true, subtree: true });
addEventListener("resize", () => all("bdi").forEach(fit));
