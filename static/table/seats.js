/** @import { Frame } from "./frame.js" */
/** @import { SeatEntry } from "./types.js" */

import { all, one, setText } from "../site/dom.js";
import { gettext, ngettext } from "../site/language.js";
import { isOffline } from "./offline.js";
import { markOf, ordinal } from "./standing.js";
import { cardsInWords } from "./words.js";

const SHORT_NAME = 8;
const DOUBLE_WIDTH = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/gu;

/** @param {number} position */
export function seatAt(position) {
  return one(`[data-seat="${position}"]`);
}

/** @param {Frame} frame */
export function drawSeats(frame) {
  frame.view.seats.forEach((seat, position) => {
    const [box, count, total] = [seatAt(position), frame.counts[position], frame.totalOf(position)];
    box.classList.toggle("to-move", frame.turn === position);
    box.classList.toggle("absent", seat.away || seat.left || isOffline(position));
    box.classList.toggle("offline", isOffline(position));
    box.setAttribute("aria-label", frame.nameOf(position));
    drawName(one(".name", box), frame, position);
    setText(one(".tag", box), isOffline(position) ? offlineTag(seat) : tagOf(seat, frame.hasEnded));
    drawFace(box, seat.face);
    const place = frame.placeOf(position);
    box.classList.toggle("placed", place !== null);
    setText(one(".count", box), place ? ordinal(place) : cardsInWords(count));
    setText(one(".total", box), ngettext("%(count)s pt", "%(count)s pts", total));
    for (const [index, back] of all(".backs i", box).entries()) back.hidden = index >= count;
    for (const bar of all(".bar", box)) drawBar(bar, total, frame.view.near_target_from);
    for (const mark of all(".mark", box)) drawMark(mark, markOf(frame, position));

    // "Pass" stays up until that seat's next turn, so it can be seen at any pace.
    one(".passed", box).hidden = !frame.hasJustPassed(position);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Frame} frame
 * @param {number} position
 */
function drawName(element, frame, position) {
  const name = frame.shortNameOf(position);
  // For a screen with no room for the line under it.
  element.dataset.mark = name === frame.nameOf(position) ? "" : ` · ${tagOf(frame.view.seats[position], false)}`;
  setText(element, name);
  element.classList.toggle("long", name.replace(DOUBLE_WIDTH, "mm").length > SHORT_NAME);
}

/**
 * @param {HTMLElement} box
 * @param {string} face
 */
function drawFace(box, face) {
  const picture = box.querySelector(".avatar use");
  const href = picture?.getAttribute("href") ?? "";
  if (!href.endsWith(`#${face}`)) picture?.setAttribute("href", href.replace(/#.*/, `#${face}`));
}

/**
 * @param {HTMLElement} bar
 * @param {number} total
 * @param {number | null} nearFrom Null once the last round has been called, as there is then no target.
 */
function drawBar(bar, total, nearFrom) {
  bar.setAttribute("value", String(total));
  bar.classList.toggle("hot", nearFrom !== null && total >= nearFrom);
  bar.classList.toggle("idle", nearFrom === null);
}

/**
 * @param {HTMLElement} element
 * @param {ReturnType<typeof markOf>} mark
 */
function drawMark(element, mark) {
  const [short, said] = all("span", element);
  element.dataset.mark = mark?.kind ?? "";
  element.title = mark?.said ?? "";
  setText(short, mark?.short ?? "");
  setText(said, mark?.said ?? "");
}

/** @param {SeatEntry} seat */
function offlineTag(seat) {
  if (seat.left) return tagOf(seat, false);
  return seat.away ? `${gettext("Away")} · ${gettext("Offline")}` : gettext("Offline");
}

/**
 * @param {SeatEntry} seat
 * @param {boolean} hasEnded
 */
function tagOf({ left, bot, character, away, called, rating, rating_after }, hasEnded) {
  if (left) return hasEnded ? gettext("Has left") : gettext("Left · bot plays");
  if (character) return gettext("Bot");
  if (bot) return { easy: gettext("Easy bot"), medium: gettext("Medium bot"), hard: gettext("Hard bot") }[bot];
  if (away) return gettext("Away");
  if (called.code === "named_guest") return gettext("Guest");
  return called.code === "named_program" ? gettext("Program") : String((hasEnded ? rating_after : rating) ?? "");
}
