/** @import { SeatEntry, View } from "./types.js" */

import { gettext } from "../site/language.js";
import { fitting, isCard } from "./cards.js";
import { nameOf } from "./names.js";

/** @typedef {Omit<View, "seats"> & {seats: SeatEntry[]}} StartedView */

/** @param {View} view Of a table that has started, where bots have filled the empty seats. */
export const started = (view) => /** @type {StartedView} */ (view);

/** The table as the player sees it now, which may be a few moves behind the latest view, or their own move ahead. */
export class Frame {
  /**
   * @param {StartedView} view
   * @param {string[]} moves The moves shown so far.
   * @param {boolean} caughtUp
   */
  constructor(view, moves, caughtUp) {
    this.view = view;
    this.moves = moves;
    this.caughtUp = caughtUp;
    this.phase = caughtUp ? view.phase : "playing";
    this.hasEnded = this.phase === "finished" || this.phase === "abandoned";
    this.legal = caughtUp ? view.legal : [];
    this.down = moves.filter(isCard);
    this.open = fitting(view.fits_from, moves);
    const played = (/** @type {number} */ seat, among = moves) => this.movesOf(seat, among).filter(isCard).length;
    this.counts = view.seats.map(({ cards }, seat) => cards + played(seat, view.moves) - played(seat));
    this.wentOut = this.counts.includes(0) ? this.counts.indexOf(0) : null;
    // Who follows the player's own move is not known until the server has answered.
    this.turn = this.wentOut === null && moves.length <= view.moves.length ? this.mover(moves.length) : null;
  }

  /** @param {number} index Of a move in the view, or of the next. */
  mover(index) {
    return this.view.movers[index] ?? this.view.turn;
  }

  /** @param {string} card One in the hand. Gives the card that it is waiting for, if any. */
  needs(card) {
    const { fits_from, moves, needs, rules } = this.view;
    if (this.open.includes(card)) return null;
    if (this.down.length === 0) return rules.opening;
    // One that fits in the view is waiting for the move, not yet shown, that made it fit.
    const needed = needs[card] ?? moves[fits_from[card] - 1];
    return this.down.includes(needed) ? null : needed;
  }

  /**
   * @param {number | null} seat
   * @param {string[]} [moves]
   */
  movesOf(seat, moves = this.moves) {
    return moves.filter((_, index) => this.mover(index) === seat);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seat === this.view.you ? gettext("You") : nameOf(this.view.seats[seat]);
  }

  /**
   * This round's points stay back until its last card has been shown.
   * @param {number} seat
   */
  totalOf(seat) {
    const pending = this.caughtUp ? 0 : (this.view.scores[this.view.round - 1]?.[seat] ?? 0);
    return this.view.seats[seat].total - pending;
  }

  get position() {
    return `${this.view.round} ${this.moves}`;
  }

  get dealt() {
    return [...this.view.hand, ...this.movesOf(this.view.you, this.view.moves)].filter(isCard);
  }

  get hand() {
    return this.dealt.filter((card) => !this.down.includes(card));
  }
}
