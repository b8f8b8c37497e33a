/** Card codes, as the server writes them, and the ways to show and say them. */

import { gettext } from "../site/language.js";

export const PASS = "pass";
export const OUT = "out";
export const SUITS = [..."CHDS"];
export const CARD_LABEL = /((?:10|[2-9AJQK])[♣♥♦♠])/g;

const FACES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SYMBOLS = "♣♥♦♠";
const SUIT_WORDS = [gettext("clubs"), gettext("hearts"), gettext("diamonds"), gettext("spades")];
/** @type {Record<string, string>} */
const FACE_WORDS = { A: gettext("ace"), J: gettext("jack"), Q: gettext("queen"), K: gettext("king") };

/** @param {string} move */
export const isCard = (move) => move !== PASS && move !== OUT;

/** @param {string} card */
export const faceOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card */
export const label = (card) => faceOf(card) + SYMBOLS[SUITS.indexOf(suitOf(card))];

/** @param {string} card */
export const faceInWords = (card) => FACE_WORDS[faceOf(card)] ?? faceOf(card);

/** @param {string} suit Its letter or its symbol. */
const suitInWords = (suit) => SUIT_WORDS[Math.max(SUITS.indexOf(suit), SYMBOLS.indexOf(suit))];

/** @param {string} card A code or a label. */
export const inWords = (card) =>
  gettext("%(rank)s of %(suit)s", { rank: faceInWords(card), suit: suitInWords(suitOf(card)) });

/** @param {string} sentence */
export const spelledOut = (sentence) => sentence.replace(CARD_LABEL, inWords);

/**
 * A card's place in its row, from 0.
 * @param {string} card
 * @param {boolean} isAceHigh
 */
export const columnOf = (card, isAceHigh) =>
  (FACES.indexOf(faceOf(card)) + (isAceHigh ? FACES.length - 1 : 0)) % FACES.length;

/**
 * @param {string[]} cards
 * @param {string} [order] "rank", or else as the grid reads.
 * @param {boolean} [isAceHigh]
 */
export function sorted(cards, order, isAceHigh = false) {
  /** @param {string} card */
  const place = (card) => {
    const [row, column] = [SUITS.indexOf(suitOf(card)), columnOf(card, isAceHigh)];
    return order === "rank" ? column * SUITS.length + row : row * FACES.length + column;
  };
  return [...cards].sort((one, other) => place(one) - place(other));
}

/**
 * The cards that fit after these moves, and are not yet down.
 * @param {Record<string, number>} fitsFrom The number of moves after which each card first fitted.
 * @param {string[]} moves
 */
export const fitting = (fitsFrom, moves) =>
  Object.keys(fitsFrom).filter((card) => fitsFrom[card] <= moves.length && !moves.includes(card));

/**
 * The cards that lie beyond a gap after these moves.
 * @param {Record<string, number>} fitsFrom
 * @param {string[]} moves
 */
export const stranded = (fitsFrom, moves) => moves.filter((move) => isCard(move) && !(fitsFrom[move] <= moves.length));
