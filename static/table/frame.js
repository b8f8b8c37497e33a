/** @import { SeatEntry, View } from "./types.js" */

import { gettext } from "../site/language.js";
import { fitting, isCard, OUT, PASS, stranded } from "./cards.js";
import { nameOf } from "./names.js";

/** @typedef {Omit<View, "seats"> & {seats: SeatEntry[]}} StartedView */

/** @param {View} view Of a table that has started, where bots have filled the empty seats. */
export const started = (view) => /** @type {StartedView} */ (view);

/** @param {StartedView} view */
function dueToBePlayed({ autoplay, legal, paused }) {
  return autoplay && !paused && legal.length === 1 && legal[0] !== OUT ? legal[0] : null;
}

/**
 * @param {StartedView} view
 * @param {number} index
 */
const forcedAt = ({ forced, moves }, index) => (forced.includes(index) && moves[index] !== OUT ? moves[index] : null);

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
    /** The player's next move, if it is one that is being made for them. */
    this.coming = caughtUp ? dueToBePlayed(view) : forcedAt(view, moves.length);
    this.legal = caughtUp && !this.coming ? view.legal : [];
    /** Their moves that have been shown since they last had a choice, if such moves are made for them. */
    this.forced = moves.filter((_, index) => forcedAt(view, index));
    this.down = moves.filter(isCard);
    this.open = fitting(view.fits_from, moves);
    this.stranded = stranded(view.fits_from, moves);
    const played = (/** @type {number} */ seat, among = moves) => this.movesOf(seat, among).filter(isCard).length;
    this.counts = view.seats.map(({ cards }, seat) => cards + played(seat, view.moves) - played(seat));
    // Who follows the player's own move is not known until the server has answered.
    this.turn = moves.length <= view.moves.length ? this.mover(moves.length) : null;
    this.isExtraTurn = this.turn !== null && view.extra_turns.includes(moves.length);
    const last = this.mover(moves.length - 1);
    const hasGoneOut = last !== null && this.counts[last] === 0 && !this.isKnockedOut(last);
    /** Whoever has just played their last card, while nobody is known to follow them. */
    this.wentOut = this.turn === null && hasGoneOut ? last : null;
  }

  /**
   * @param {number} index
   * @returns {"card" | "laid" | "pass" | "declined" | "out"}
   */
  kindOf(index) {
    const move = this.moves[index];
    if (move === PASS) return this.view.extra_turns.includes(index) ? "declined" : "pass";
    return move === OUT ? "out" : this.view.laid.includes(index) ? "laid" : "card";
  }

  /**
   * The seat's passes that the rules count against it.
   * @param {number} seat
   * @param {string[]} [moves]
   */
  passesOf(seat, moves = this.moves) {
    return this.view.passes.filter(({ index }) => moves[index] === PASS && this.mover(index) === seat);
  }

  /** The seat that holds the token, if any does. */
  get token() {
    return this.view.passes.findLast(({ index }) => this.moves[index] === PASS)?.token ?? null;
  }

  /** What a pass would do now, if the rules would count it. */
  get nextPass() {
    return this.view.passes.find(({ index }) => index === this.moves.length);
  }

  /** @param {number} seat Gives the cards that fitted at its last pass, and are not yet down. */
  passedOn(seat) {
    const last = this.moves.findLastIndex((_, index) => this.kindOf(index) === "pass" && this.mover(index) === seat);
    return this.open.filter((card) => this.view.fits_from[card] <= last);
  }

  /** @param {number} seat Gives null where passes are not limited. */
  passesLeft(seat) {
    const { passes_left, moves } = this.view;
    return passes_left && passes_left[seat] + this.passesOf(seat, moves).length - this.passesOf(seat).length;
  }

  /** @param {number} seat */
  isKnockedOut(seat) {
    return this.movesOf(seat).includes(OUT);
  }

  /** @param {number} seat Gives its place in this round, once it has no cards and if places are what count. */
  placeOf(seat) {
    return this.view.rules.values === "places" && this.counts[seat] === 0 ? this.view.round_places[seat] : null;
  }

  /** The one card that may be played first, if there is such a card and it is not down yet. */
  get lead() {
    return this.moves.length === 0 && this.open.length === 1 ? this.open[0] : null;
  }

  /** @param {number} index Of a move in the view, or of the next. */
  mover(index) {
    return this.view.movers[index] ?? this.view.turn;
  }

  /** @param {string} card One in the hand. Gives the card that it is waiting for, if any. */
  needs(card) {
    const { fits_from, moves, needs } = this.view;
    if (this.open.includes(card)) return null;
    if (this.lead) return this.lead;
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

  /** @param {number} seat With no "(guest)", which the line under it says unless that has other news. */
  shortNameOf(seat) {
    const { called, away, bot, left } = this.view.seats[seat];
    const mayShorten = seat !== this.view.you && !away && !bot && !left && !called.namesake;
    return (mayShorten && called.name) || this.nameOf(seat);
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
