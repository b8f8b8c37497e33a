/** Card codes, as the server writes them, and the ways to show and say them. */

import { and, gettext, pgettext } from "../site/language.js";

/** @typedef {Record<string, number[]>} Shut From when until when each card fitted, before its row's tunnel opened. */

export const PASS = "pass";
export const OUT = "out";
export const SUITS = [..."CHDS"];
export const CARD_LABEL = /((?:10|[2-9AJQK])[♣♥♦♠])/g;

const SYMBOLS = "♣♥♦♠";

const DECKS = {
  french: () => ({
    faces: "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "),
    seven: "7",
    hasSymbols: true,
    courts: [gettext("jack"), gettext("queen"), gettext("king")],
    suits: [gettext("clubs"), gettext("hearts"), gettext("diamonds"), gettext("spades")],
    headings: [gettext("Clubs"), gettext("Hearts"), gettext("Diamonds"), gettext("Spades")],
  }),
  spanish: () => ({
    faces: [..."A234567JQK"],
    seven: "5",
    hasSymbols: false,
    courts: [gettext("sota"), gettext("caballo"), gettext("rey")],
    suits: [pgettext("Spanish pack", "clubs"), gettext("cups"), gettext("coins"), gettext("swords")],
    headings: [pgettext("Spanish pack", "Clubs"), gettext("Cups"), gettext("Coins"), gettext("Swords")],
  }),
};

/** The page's one deck. Rows grow from its `seven`, and its `headings` name the suits at the start of a sentence. */
export let deck = DECKS.french();

/** @param {keyof typeof DECKS} name */
export function useDeck(name) {
  deck = DECKS[name]();
}

/** @param {string} move Tells whether it lays a card on the grid. */
export const isCard = (move) => /^\w\w?[CHDS]$/.test(move);

/** @param {string} card */
export const faceOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card Names it within a sentence: "5♦", or "5 of coins". */
export const label = (card) => (deck.hasSymbols ? faceOf(card) + SYMBOLS[SUITS.indexOf(suitOf(card))] : inWords(card));

/** @param {string} card */
export const faceInWords = (card) => [gettext("ace"), ...deck.courts]["AJQK".indexOf(faceOf(card))] ?? faceOf(card);

/** @param {string} suit Its letter or its symbol. */
const suitInWords = (suit) => deck.suits[Math.max(SUITS.indexOf(suit), SYMBOLS.indexOf(suit))];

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
  (deck.faces.indexOf(faceOf(card)) + (isAceHigh ? deck.faces.length - 1 : 0)) % deck.faces.length;

/**
 * @param {string[]} cards
 * @param {string} [order] "rank", or else as the grid reads.
 * @param {boolean} [isAceHigh]
 */
export function sorted(cards, order, isAceHigh = false) {
  /** @param {string} card */
  const place = (card) => {
    const [row, column] = [SUITS.indexOf(suitOf(card)), columnOf(card, isAceHigh)];
    return order === "rank" ? column * SUITS.length + row : row * deck.faces.length + column;
  };
  return [...cards].sort((one, other) => place(one) - place(other));
}

/**
 * The cards that fit after these moves, and are not yet down.
 * @param {Record<string, number>} fitsFrom The number of moves after which each card came to fit.
 * @param {string[]} moves
 * @param {Shut} [shut]
 */
export function fitting(fitsFrom, moves, shut = {}) {
  const count = moves.length;
  const fits = (/** @type {string} */ card) =>
    fitsFrom[card] <= count || (shut[card]?.[0] <= count && count < shut[card][1]);
  return Object.keys({ ...fitsFrom, ...shut }).filter((card) => fits(card) && !moves.includes(card));
}

/**
 * The cards that an open tunnel has made the last of their rows, until those rows are full. A knock-out may lay one early.
 * @param {Shut} shut
 * @param {string[]} moves
 */
export function shutOut(shut, moves) {
  const isFull = (/** @type {string} */ suit) => deck.faces.every((face) => moves.includes(face + suit));
  return Object.keys(shut).filter((card) => shut[card][1] <= moves.length && !isFull(suitOf(card)));
}

/** @param {string[]} cards Those that are shut out. Gives one sentence, or none. */
export function tunnelsInWords(cards) {
  const suits = and.format(cards.map((card) => suitInWords(suitOf(card))));
  return suits ? [gettext("The tunnel is open in %(suits)s.", { suits })] : [];
}

/**
 * The cards that lie beyond a gap after these moves.
 * @param {Record<string, number>} fitsFrom
 * @param {string[]} moves
 */
export const stranded = (fitsFrom, moves) => moves.filter((move) => isCard(move) && !(fitsFrom[move] <= moves.length));
