/** What the rules have done to a seat in this round: its passes, its discards, the token, its place. */

/** @import { Frame } from "./frame.js" */

import { gettext, ngettext } from "../site/language.js";
import { DROP, wayOf } from "./moves.js";

const PLACES = [
  [gettext("1st"), gettext("2nd"), gettext("3rd"), gettext("4th")],
  [gettext("5th"), gettext("6th"), gettext("7th"), gettext("8th")],
].flat();

/** @param {number} place */
export const ordinal = (place) => PLACES[place - 1];

/** @param {number} count */
export const passesLeftInWords = (count) =>
  count === 0 ? gettext("No passes left") : ngettext("%(count)s pass left", "%(count)s passes left", count);

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {{kind: string, short: string, said: string} | null} `short` is shown on the seat.
 */
export function markOf(frame, seat) {
  const [owes, left] = [frame.passesOf(seat).at(-1)?.owes, frame.passesLeft(seat)];
  const plain = (/** @type {string} */ kind, /** @type {string} */ text) => ({ kind, short: text, said: text });
  if (frame.isKnockedOut(seat)) return plain("knocked-out", gettext("Knocked out"));
  if (left !== null && frame.counts[seat] > 0) return plain(left === 0 ? "spent" : "left", passesLeftInWords(left));
  const discards = frame.movesOf(seat).filter((move) => wayOf(move) === DROP).length;
  if (discards > 0) return plain("paid", ngettext("%(count)s discard", "%(count)s discards", discards));
  if (frame.token === seat) return { kind: "token", short: gettext("Token"), said: gettext("Has the token") };
  if (!owes) return null;
  const said = ngettext("Owes %(count)s point for passing", "Owes %(count)s points for passing", owes);
  return { kind: "paid", short: gettext("Owes %(count)s", { count: owes }), said };
}
