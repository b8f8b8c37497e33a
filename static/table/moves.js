/** Moves, as the server writes them: `7D`, `pass`, `out`, `give:9H`, `drop:9H`, or a bare `give` or `drop`. */

export const PASS = "pass";
export const OUT = "out";
export const GIVE = "give";
export const DROP = "drop";

/** @param {string} move Gives the card that it plays, gives or drops, if that is known. */
export const cardIn = (move) => move.match(/[\dA-Z]+$/)?.[0];

/** @param {string} move */
export const isCard = (move) => cardIn(move) === move;

/** @param {string} move Gives how it parts with a card face down, if it does. */
export const wayOf = (move) => /** @type {const} */ ([GIVE, DROP]).find((way) => move.startsWith(way));

/** @typedef {{fits_from: Record<string, number>, shut?: Record<string, number[]>}} Fitting As in a view. */

/**
 * The cards that their rows had reached after so many moves, down or not.
 * @param {Fitting} fitting
 * @param {number} count
 */
export const reached = ({ fits_from, shut = {} }, count) => [
  ...Object.keys(fits_from).filter((card) => fits_from[card] <= count),
  ...Object.keys(shut).filter((card) => shut[card][0] <= count && count < shut[card][1]),
];

/**
 * The grid after these moves: the cards that are down, those that fit, and those that lie beyond a gap.
 * @param {Fitting} fitting
 * @param {string[]} moves
 */
export function gridAfter(fitting, moves) {
  const [down, inReach] = [moves.filter(isCard), reached(fitting, moves.length)];
  return {
    down,
    open: inReach.filter((card) => !down.includes(card)),
    stranded: down.filter((card) => !inReach.includes(card)),
  };
}
