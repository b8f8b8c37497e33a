/** @import { Frame } from "./frame.js" */
/** @import { SeatEntry } from "./types.js" */

import { all, one, setText } from "../site/dom.js";
import { gettext, ngettext } from "../site/language.js";
import { PASS } from "./cards.js";
import { cardsInWords } from "./words.js";

const HOT_SHARE = 0.7;

/** @param {number} position */
export function seatAt(position) {
  return one(`[data-seat="${position}"]`);
}

/** @param {Frame} frame */
export function drawSeats(frame) {
  frame.view.seats.forEach((seat, position) => {
    const [box, count, total] = [seatAt(position), frame.counts[position], frame.totalOf(position)];
    box.classList.toggle("to-move", frame.turn === position);
    box.classList.toggle("absent", seat.away || seat.left);
    box.setAttribute("aria-label", frame.nameOf(position));
    setText(one(".name", box), frame.nameOf(position));
    setText(one(".tag", box), tagOf(seat, frame.hasEnded));
    setText(one(".count", box), cardsInWords(count));
    setText(one(".total", box), ngettext("%(count)s pt", "%(count)s pts", total));
    for (const [index, back] of all(".backs i", box).entries()) back.hidden = index >= count;
    one(".bar", box).setAttribute("value", String(total));
    one(".bar", box).classList.toggle("hot", total / frame.view.rules.target >= HOT_SHARE);

    // "Pass" stays up until that seat's next turn, so it can be seen at any pace.
    const passed = frame.phase === "playing" && frame.turn !== position && frame.movesOf(position).at(-1) === PASS;
    one(".passed", box).hidden = !passed;
  });
}

/**
 * @param {SeatEntry} seat
 * @param {boolean} hasEnded
 */
function tagOf({ left, bot, away, rating, rating_after }, hasEnded) {
  if (left) return gettext("Left · bot plays");
  if (bot) return { easy: gettext("Easy bot"), medium: gettext("Medium bot"), hard: gettext("Hard bot") }[bot];
  return away ? gettext("Away") : String((hasEnded ? rating_after : rating) ?? "");
}
