/** Who has lost their connection, as the latest roll call found. */

/** @import { StartedView } from "./frame.js" */

/** @type {number[]} */
let offline = [];

/** @param {number} seat */
export const isOffline = (seat) => offline.includes(seat);

/**
 * Returns the seats of which this is news.
 * @param {number[]} found
 * @param {StartedView} view
 */
export function noteOffline(found, { seats, you }) {
  const before = offline;
  offline = found.filter((seat) => seat !== you && !seats[seat].left);
  return [...seats.keys()].filter((seat) => before.includes(seat) !== isOffline(seat) && !seats[seat].left);
}
