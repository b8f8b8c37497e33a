/** Countdowns. The server gives a duration, so it does not matter what time this device thinks it is. */

/** @import { Frame } from "./frame.js" */
/** @import { View } from "./types.js" */

import { all, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { seatAt } from "./seats.js";
import { speak } from "./speech.js";

const TICK_MS = 200;
const SLOW_TICK_MS = 30_000;
const URGENT_SECONDS = 5;

/** @type {number | null} */
let endsAt = null;
let timer = 0;

/** @param {View} view */
export function setClock({ seconds_left }) {
  endsAt = seconds_left === null ? null : performance.now() + 1000 * seconds_left;
}

/** @param {number} seconds */
function roughly(seconds) {
  const [unit, count] = seconds > 3600 ? ["hour", seconds / 3600] : ["minute", seconds / 60];
  return Math.ceil(count).toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });
}

/** @param {Frame} frame */
export function drawClock(frame) {
  const { view, turn, caughtUp } = frame;
  const left = endsAt === null || !caughtUp ? null : Math.max(0, (endsAt - performance.now()) / 1000);
  view.seats.forEach((seat, position) => {
    const clock = one(".clock", seatAt(position));
    // The deadline allows for showing the last moves, which would put more on the clock than it holds.
    const seconds = left === null || position !== turn ? null : Math.min(left, seat.clock);
    const urgent = seconds !== null && seconds <= URGENT_SECONDS;
    if (urgent && position === view.you && !clock.classList.contains("urgent")) speak(gettext("Five seconds left."));
    clock.hidden = seconds === null;
    clock.classList.toggle("urgent", urgent);
    if (seconds === null) return;
    clock.style.setProperty("--left", String(seconds / seat.clock));
    setText(clock, view.slow ? roughly(seconds) : String(Math.ceil(seconds)));
  });
  const nextDeal = left === null ? "" : gettext("Next deal in %(seconds)s s.", { seconds: Math.ceil(left) });
  for (const line of all("#next-deal")) setText(line, nextDeal);
  clearTimeout(timer);
  if (left !== null) timer = setTimeout(() => drawClock(frame), view.slow ? SLOW_TICK_MS : TICK_MS);
}
