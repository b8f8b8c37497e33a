/** @import { View } from "./types.js" */

import { PASS } from "./cards.js";

/** The table as the player sees it now, which may be a few moves behind the latest view, or their own move ahead. */
export class Frame {
  /**
   * @param {View} view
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
    this.down = moves.filter((move) => move !== PASS);
    this.counts = view.seats.map((_, seat) => 13 - this.movesOf(seat).filter((move) => move !== PASS).length);
    this.wentOut = this.counts.includes(0) ? this.counts.indexOf(0) : null;
    this.turn = this.phase === "playing" && this.wentOut === null ? this.mover(moves.length) : null;
  }

  /** @param {number} index */
  mover(index) {
    return (this.view.leader + index) % 4;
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
    return seat === this.view.you ? "You" : this.view.seats[seat].name;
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
    return [...this.view.hand, ...this.movesOf(this.view.you, this.view.moves)].filter((card) => card !== PASS);
  }

  get hand() {
    return this.dealt.filter((card) => !this.down.includes(card));
  }
}
