/** The table in sentences. */

/** @import { Frame } from "./frame.js" */

import { and, commas, gettext, ngettext } from "../site/language.js";
import { faceInWords, label, PASS, SUITS, sorted, suitOf } from "./cards.js";

const SUIT_HEADINGS = [gettext("Clubs"), gettext("Hearts"), gettext("Diamonds"), gettext("Spades")];
const NUMBERS = [
  // Translators: One to Eight are the count in "Two cards fit."
  [gettext("One"), gettext("Two"), gettext("Three"), gettext("Four")],
  [gettext("Five"), gettext("Six"), gettext("Seven"), gettext("Eight")],
].flat();

/** @param {number} count */
export const cardsInWords = (count) => ngettext("%(count)s card", "%(count)s cards", count);

/**
 * @param {Frame} frame
 * @returns {[string, string]} A headline, and the rest.
 */
export function statusOf(frame) {
  const { legal, turn, view, wentOut } = frame;
  if (legal.length > 0) return [gettext("Your turn."), choiceInWords(frame)];
  if (wentOut !== null && wentOut === view.you) return ["", gettext("You went out.")];
  if (wentOut !== null && view.seats[wentOut].left) {
    return ["", gettext("The bot playing for %(name)s went out.", { name: frame.nameOf(wentOut) })];
  }
  if (wentOut !== null) return ["", gettext("%(name)s went out.", { name: frame.nameOf(wentOut) })];
  if (turn === null || turn === view.you) return ["", ""];
  const headline = view.you === null ? gettext("You are watching.") : "";
  const isPaused = frame.caughtUp && view.seats.every((seat) => seat.bot || seat.away);
  if (isPaused) return [headline, gettext("Everyone is away, so play waits.")];
  return [headline, gettext("%(name)s to play…", { name: frame.nameOf(turn) })];
}

/** @param {Frame} frame */
function choiceInWords({ legal, moves, view }) {
  if (legal[0] === PASS) return gettext("No card fits, so pass.");
  if (moves.length === 0) return gettext("Lead the %(card)s.", { card: label(view.rules.opening) });
  const count = NUMBERS[legal.length - 1] ?? legal.length;
  return ngettext("%(count)s card fits.", "%(count)s cards fit.", legal.length, { count });
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
export function moveInWords(frame, index) {
  const [seat, move] = [frame.mover(index), frame.moves[index]];
  const [name, isYou] = [frame.nameOf(seat), seat === frame.view.you];
  if (move === PASS) return isYou ? gettext("You passed.") : gettext("%(name)s passed.", { name });
  const values = { name, card: label(move) };
  return isYou ? gettext("You played the %(card)s.", values) : gettext("%(name)s played the %(card)s.", values);
}

/**
 * @param {Frame} frame
 * @param {string} move One that cannot be made now.
 */
export function whyNot(frame, move) {
  const needed = move === PASS ? null : frame.needs(move);
  if (needed && frame.down.length === 0) return gettext("The %(card)s must be led.", { card: label(needed) });
  if (needed) return gettext("The %(card)s needs the %(other)s first.", { card: label(move), other: label(needed) });
  return frame.legal.length > 0 ? gettext("You may not pass while you can play.") : gettext("Wait for your turn.");
}

/** @param {string[]} down */
export function gridInWords(down) {
  return bySuit(down, ([low, ...rest]) =>
    rest.length > 0 ? gettext("%(low)s to %(high)s", { low, high: rest[rest.length - 1] }) : low,
  );
}

/** @param {Frame} frame */
export function handInWords({ hand, legal, view }) {
  if (view.you === null) return gettext("You are watching.");
  const size = ngettext("%(count)s card.", "%(count)s cards.", hand.length);
  const held = `${size} ${bySuit(hand, (faces) => commas.format(faces))}`;
  if (legal.length === 0 || legal[0] === PASS) return held;
  return [held, gettext("You can play %(cards)s.", { cards: and.format(legal.map(label)) })].join(" ");
}

/** @param {Frame} frame */
export function scoreInWords(frame) {
  const each = frame.counts.map((count, seat) => {
    const points = ngettext("%(count)s point", "%(count)s points", frame.totalOf(seat));
    const score = commas.format(frame.phase === "playing" ? [points, cardsInWords(count)] : [points]);
    if (seat === frame.view.you) return gettext("You: %(score)s.", { score });
    return gettext("%(name)s: %(score)s.", { name: frame.nameOf(seat), score });
  });
  return each.join(" ");
}

/** @param {Frame} frame */
export function turnInWords(frame) {
  const { round, rules } = frame.view;
  const lately = [...frame.moves.keys()].slice(1 - rules.players).map((index) => moveInWords(frame, index));
  return [gettext("Round %(number)s.", { number: round }), ...lately, ...statusOf(frame)].filter(Boolean).join(" ");
}

/**
 * @param {string[]} cards
 * @param {(faces: string[]) => string} describe
 */
function bySuit(cards, describe) {
  return SUIT_HEADINGS.map((suit, row) => {
    const faces = sorted(cards.filter((card) => suitOf(card) === SUITS[row])).map(faceInWords);
    if (faces.length === 0) return gettext("%(suit)s: none.", { suit });
    return gettext("%(suit)s: %(ranks)s.", { suit, ranks: describe(faces) });
  }).join(" ");
}
