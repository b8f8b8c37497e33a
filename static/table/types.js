/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot
 * @property {number | null} rating
 * @property {boolean} away
 * @property {boolean} guest
 * @property {boolean} host
 * @property {boolean} left
 * @property {boolean} ready
 * @property {number} clock
 * @property {number} timeouts
 * @property {number | null} moves_to_forfeit
 * @property {number} cards
 * @property {number} total
 */

/**
 * The server's `view` message; docs/interface.md explains each field.
 * @typedef {object} View
 * @property {"view"} type
 * @property {number} version
 * @property {"practice" | "casual" | "ranked"} kind
 * @property {string} level
 * @property {"waiting" | "playing" | "scored" | "finished" | "abandoned"} phase
 * @property {number | null} you
 * @property {Seat[]} seats
 * @property {number} round
 * @property {number} leader
 * @property {string[]} moves
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {boolean} can_undo
 * @property {number | null} seconds_left
 * @property {number} clock
 * @property {number[]} stalling
 * @property {number[][]} scores
 * @property {number[] | null} places
 */

/** @typedef {{type: "said", seat: number, text: string}} Said */
/** @typedef {{type: "hint", version: number, card: string, reason: string}} Hint */
/** @typedef {View | Hint | Said | {type: "refused", code: string, message: string} | {type: "pong"}} Message */

export {};
