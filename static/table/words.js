/** The table in sentences. */

/** @import { Frame } from "./frame.js" */

import { faceInWords, label, PASS, SUITS, sorted, suitInWords, suitOf } from "./cards.js";

const NUMBERS = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"];

export const and = new Intl.ListFormat("en-GB");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Frame} frame
 * @returns {[string, string]} A headline, and the rest.
 */
export function statusOf(frame) {
  const { legal, turn, view } = frame;
  if (legal[0] === PASS) return ["Your turn.", "No card fits, so pass."];
  if (legal.length > 0 && frame.moves.length === 0) return ["Your turn.", `Lead the ${label(view.rules.opening)}.`];
  if (legal.length > 0) return ["Your turn.", `${NUMBERS[legal.length - 1]} ${legal[1] ? "cards fit" : "card fits"}.`];
  if (frame.wentOut !== null) return ["", `${frame.nameOf(frame.wentOut)} went out.`];
  if (turn === null || turn === view.you) return ["", ""];
  return [view.you === null ? "You are watching." : "", `${frame.nameOf(turn)} to play…`];
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
export function moveInWords(frame, index) {
  const move = frame.moves[index];
  return `${frame.nameOf(frame.mover(index))} ${move === PASS ? "passed" : `played the ${label(move)}`}.`;
}

/**
 * @param {Frame} frame
 * @param {string} move One that cannot be made now.
 */
export function whyNot(frame, move) {
  const { down, legal } = frame;
  const needed = move === PASS ? null : frame.needs(move);
  if (needed && down.length === 0) return `The ${label(needed)} must be led.`;
  if (needed) return `The ${label(move)} needs the ${label(needed)} first.`;
  return legal.length > 0 ? "You may not pass while you can play." : "Wait for your turn.";
}

/** @param {string[]} down */
export function gridInWords(down) {
  return bySuit(down, ([low, ...rest]) => (rest.length > 0 ? `${low} to ${rest.at(-1)}` : low));
}

/** @param {Frame} frame */
export function handInWords({ hand, legal, view }) {
  if (view.you === null) return "You are watching.";
  const playable = legal.length > 0 && legal[0] !== PASS ? ` You can play ${and.format(legal.map(label))}.` : "";
  return `${counted(hand.length, "card")}. ${bySuit(hand, (faces) => faces.join(", "))}${playable}`;
}

/** @param {Frame} frame */
export function scoreInWords(frame) {
  const each = frame.counts.map((count, seat) => {
    const cards = frame.phase === "playing" ? `, ${counted(count, "card")}` : "";
    return `${frame.nameOf(seat)}: ${counted(frame.totalOf(seat), "point")}${cards}.`;
  });
  return each.join(" ");
}

/** @param {Frame} frame */
export function turnInWords(frame) {
  const lately = [...frame.moves.keys()].slice(1 - frame.view.rules.players).map((index) => moveInWords(frame, index));
  return [`Round ${frame.view.round}.`, ...lately, ...statusOf(frame)].filter(Boolean).join(" ");
}

/**
 * @param {string[]} cards
 * @param {(faces: string[]) => string} describe
 */
function bySuit(cards, describe) {
  return SUITS.map((suit) => {
    const [name, faces] = [suitInWords(suit), sorted(cards.filter((card) => suitOf(card) === suit)).map(faceInWords)];
    return `${name[0].toUpperCase()}${name.slice(1)}: ${faces.length > 0 ? describe(faces) : "none"}.`;
  }).join(" ");
}
