/** Keeps the screen from going dark while a match is being played. */

/** @import { Frame } from "./frame.js" */

/** A table that has stood still for this long has been put down. */
const IDLE_MS = 5 * 60_000;

/** @type {Promise<WakeLockSentinel | null> | null} */
let held = null;
let [isWanted, timer] = [false, 0];

/** @param {Frame} frame */
export function keepAwake({ hasEnded }) {
  want(!hasEnded);
  clearTimeout(timer);
  timer = setTimeout(want, IDLE_MS, false);
}

/** @param {boolean} wanted */
function want(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    // It needs https and Safari 16.4, and a phone that is saving its battery may refuse.
    held ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    held?.then((lock) => lock?.release());
    held = null;
  }
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", () => want(isWanted));
