/** Face-down moves, as the server writes them: `give:9H`, `drop:9H`, or a bare `give` or `drop`. */

export const GIVE = "give";
export const DROP = "drop";

/** @param {string} move Gives the card that it plays, gives or drops, if that is known. */
export const cardIn = (move) => move.match(/[\dA-Z]+$/)?.[0];

/** @param {string} move Gives how it parts with a card face down, if it does. */
export const wayOf = (move) => /** @type {const} */ ([GIVE, DROP]).find((way) => move.startsWith(way));
