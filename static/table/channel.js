/** Lets a feature's script use the table's socket. That script may load after the first messages have come. */

/** @typedef {{online: boolean, send: (message: any) => void}} Link */

const MAX_KEPT = 200;

/** @type {{type: string}[]} Since the socket last opened. */
let heard = [];
/** @type {((message: any) => void)[]} */
const listeners = [];
/** @type {Link | undefined} */
let link;

/** @param {Link} connection */
export function noteOpened(connection) {
  [link, heard] = [connection, []];
  passOn({ type: "opened" });
}

/** @param {{type: string}} message */
export function passOn(message) {
  if (heard.length < MAX_KEPT) heard.push(message);
  for (const listener of listeners) listener(message);
}

/**
 * Calls a function with every message, after one of the type "opened" each time that the socket opens.
 * @param {(message: any) => void} listener
 */
export function hear(listener) {
  listeners.push(listener);
  for (const message of heard) listener(message);
}

/**
 * Says whether the socket was open to take it.
 * @param {{type: string} & Record<string, unknown>} message
 */
export function send(message) {
  link?.send(message);
  return Boolean(link?.online);
}
