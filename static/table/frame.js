/** @import { SeatEntry, View } from "./types.js" */

import { gettext } from "../site/language.js";
import { fitting, isCard, OUT, PASS, shutOut, stranded } from "./cards.js";
import { cardIn, GIVE, wayOf } from "./moves.js";
import { nameOf } from "./names.js";

/** @typedef {Omit<View, "seats"> & {seats: SeatEntry[]}} StartedView */

/**
 * A scored round's view turns up every face-down card. That is for the result: here the moves stay as they were seen.
 * @param {View} view Of a table that has started, where bots have filled the empty seats.
 */
export function started(view) {
  const moves = view.moves.map((move, index) => {
    const way = wayOf(move);
    const parties = view.movers.slice(way === GIVE ? index - 1 : index, index + 1);
    return way && !parties.includes(view.you ?? -1) ? way : move;
  });
  return /** @type {StartedView} */ ({ ...view, moves });
}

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
    this.open = fitting(view.fits_from, moves, view.shut);
    this.shutOut = shutOut(view.shut, moves);
    this.stranded = stranded(view.fits_from, moves);
    const [lostInAll, lostSoFar] = [this.#lostBy(view.moves), this.#lostBy(moves)];
    this.counts = view.seats.map(({ cards }, seat) => cards + lostInAll[seat] - lostSoFar[seat]);
    // Who follows the player's own move is not known until the server has answered.
    this.turn = moves.length <= view.moves.length ? this.mover(moves.length) : null;
    this.isExtraTurn = this.turn !== null && view.extra_turns.includes(moves.length);
    /** The seat that is waiting to be given a card. */
    this.owed = moves.length === view.moves.length ? view.owed : this.receiver(moves.length, view.moves);
    // With discards every hand is played out, so emptying one wins nothing.
    const last = view.rules.passing === "discard" ? null : this.mover(moves.length - 1);
    const hasGoneOut = last !== null && this.counts[last] === 0 && !this.isKnockedOut(last);
    /** Whoever has just played their last card, while nobody is known to follow them. */
    this.wentOut = this.turn === null && hasGoneOut ? last : null;
  }

  /** @param {string[]} moves Counts, by seat, the cards that they took from its hand, less those that they gave it. */
  #lostBy(moves) {
    const lost = this.view.seats.map(() => 0);
    for (const [index, move] of moves.entries()) {
      const receiver = this.receiver(index, moves);
      if (move !== PASS && move !== OUT) lost[this.mover(index)]++;
      if (receiver !== null) lost[receiver]--;
    }
    return lost;
  }

  /**
   * @param {number} index
   * @returns {"card" | "laid" | "pass" | "declined" | "out" | "give" | "drop"}
   */
  kindOf(index) {
    const move = this.moves[index] ?? "";
    if (move === PASS) return this.view.extra_turns.includes(index) ? "declined" : "pass";
    return move === OUT ? "out" : (wayOf(move) ?? (this.view.laid.includes(index) ? "laid" : "card"));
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

  /** By seat, the cards that fitted when it passed or discarded, are not yet down, and cannot have been given to it. */
  get passedOn() {
    const { fits_from, seats, shut } = this.view;
    const lacks = seats.map(() => /** @type {string[]} */ ([]));
    for (const [index, move] of this.moves.entries()) {
      const [seat, receiver, given] = [this.mover(index), this.receiver(index), cardIn(move)];
      if (receiver !== null) {
        lacks[receiver] = lacks[receiver].filter((card) => (given ? card !== given : lacks[seat].includes(card)));
      } else if (["pass", "drop"].includes(this.kindOf(index))) {
        lacks[seat] = [...new Set([...lacks[seat], ...fitting(fits_from, this.moves.slice(0, index), shut)])];
      }
    }
    return lacks.map((cards) => cards.filter((card) => !this.down.includes(card)));
  }

  /** @param {number} seat Tells whether its last move was a pass, and its next is not yet due. */
  hasJustPassed(seat) {
    const last = this.moves.findLastIndex((_, index) => this.mover(index) === seat);
    return this.phase === "playing" && this.turn !== seat && this.kindOf(last) === "pass";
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

  /**
   * The seat to which this move gave a card, if it gave one.
   * @param {number} index
   * @param {string[]} [moves]
   */
  receiver(index, moves = this.moves) {
    return moves[index]?.startsWith(GIVE) ? this.mover(index - 1) : null;
  }

  /** How the player must now part with a card face down, if they must. */
  get way() {
    return wayOf(this.coming ?? this.legal[0] ?? "");
  }

  /** @param {string} card Gives the legal move that plays it, gives it or discards it, if there is one. */
  moveFor(card) {
    return this.legal.find((move) => cardIn(move) === card);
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
    const { called, away, bot, character, left } = this.view.seats[seat];
    const mayShorten = seat !== this.view.you && !away && !bot && !character && !left && !called.namesake;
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

  /** The index of the move that last gave the player a card, or -1. */
  get #lastGift() {
    return this.moves.findLastIndex((_, index) => this.receiver(index) === (this.view.you ?? -1));
  }

  /** The same, but only until the player has had a turn with that card. */
  get gift() {
    const gift = this.#lastGift;
    const isTurnSince = (/** @type {number} */ index) => index > gift && this.kindOf(index) !== GIVE;
    return this.moves.some((_, index) => this.mover(index) === this.view.you && isTurnSince(index)) ? -1 : gift;
  }

  /** The hand as it was last laid out, at the deal or when it was given a card. */
  get laidOut() {
    return this.#handAfter(this.moves.slice(0, this.#lastGift + 1));
  }

  get hand() {
    return this.#handAfter(this.moves);
  }

  /** @param {string[]} moves Each of the player's cards comes or goes, so the view's are undone as these are made. */
  #handAfter(moves) {
    const { you } = this.view;
    const hand = new Set(this.view.hand);
    for (const made of you === null ? [] : [this.view.moves, moves]) {
      for (const [index, move] of made.entries()) {
        const card = (this.mover(index) === you || this.receiver(index, made) === you) && cardIn(move);
        if (card && !hand.delete(card)) hand.add(card);
      }
    }
    return [...hand];
  }
}
