/** @import { StartedView } from "./frame.js" */

import { Frame } from "./frame.js";

/** However many moves were missed, showing them takes no longer than this many turns would. */
const MAX_BACKLOG = 4;
/** The share of a beat that another seat's move gets, when the player's next move is forced and they need not think. */
const HURRIED = 0.4;

/**
 * A match's first forced moves may be made before its page is open. With no clock running, there is time to show them.
 * @param {StartedView} view
 */
function firstUnseen({ phase, round, clock, forced, movers, laid, you }) {
  const firstTurn = movers.findIndex((seat, index) => seat === you && !laid.includes(index));
  return phase === "playing" && round === 1 && !clock && forced[0] === firstTurn ? firstTurn : undefined;
}

/** Bots answer at once. This shows their moves one by one, at the player's pace. */
export class Playback {
  /** @type {string | null} Our own move, shown before the server has answered. */
  #sent = null;
  #shownAt = -Infinity;
  #backlog = 0;
  #timer = 0;

  /**
   * @param {StartedView} view
   * @param {() => number} beat Milliseconds from one move to the next.
   * @param {(frame: Frame, moved: boolean) => void} draw
   * @param {() => void} gather Clears the table for a new deal.
   */
  constructor(view, beat, draw, gather) {
    const shown = view.moves.slice(0, firstUnseen(view));
    this.frame = new Frame(view, shown, shown.length === view.moves.length);
    this.#shownAt = shown.length < view.moves.length ? performance.now() : -Infinity;
    this.beat = beat;
    this.draw = draw;
    this.gather = gather;
  }

  /** @param {StartedView} view */
  receive(view) {
    const before = this.frame;
    const sameRound = view.round === before.view.round;
    if (!sameRound || view.moves.length !== before.view.moves.length || view.phase !== "playing") this.#sent = null;
    const wanted = this.#wanted(view);
    const parting = before.moves.findIndex((move, index) => !sameRound || move !== wanted[index]);
    const kept = parting < 0 ? before.moves : before.moves.slice(0, parting);
    const forcedAhead = view.forced.filter((index) => index >= kept.length).length;
    this.#backlog = Math.max(this.#backlog, wanted.length - kept.length - forcedAhead * view.seats.length);
    if (sameRound) this.#show(view, kept, false);
    else this.#deal(view);
  }

  /** @param {string} move */
  anticipate(move) {
    this.#sent = move;
    this.#step();
  }

  /** Takes back a move that the server refused, or may never have heard of, and says whether there was one. */
  retract() {
    const sent = this.#sent;
    this.#sent = null;
    this.receive(this.frame.view);
    return sent !== null;
  }

  stopLingering() {
    const { view, moves, caughtUp } = this.frame;
    if (caughtUp || view.phase === "playing" || moves.length < view.moves.length) return;
    this.#shownAt = -Infinity;
    this.#show(view, moves, false);
  }

  /** @param {StartedView} view */
  #wanted(view) {
    return this.#sent ? [...view.moves, this.#sent] : view.moves;
  }

  /**
   * In two tasks, because gathering the cards and dealing them in one would keep a slow phone from answering.
   * @param {StartedView} view
   */
  #deal(view) {
    clearTimeout(this.#timer);
    this.#shownAt = performance.now();
    this.frame = new Frame(view, [], false);
    this.gather();
    this.#timer = setTimeout(() => this.#show(view, [], false), 0);
  }

  #step() {
    const { view, moves } = this.frame;
    this.#shownAt = performance.now();
    this.#show(view, this.#wanted(view).slice(0, moves.length + 1), true);
  }

  /**
   * @param {StartedView} view
   * @param {string[]} moves
   * @param {boolean} moved
   */
  #show(view, moves, moved) {
    clearTimeout(this.#timer);
    const behind = moves.length < view.moves.length;
    if (!behind) this.#backlog = 0;
    // A round's last card is left in sight for a moment before the result covers it.
    const lingering = !behind && view.phase !== "playing" && this.#until(2) > 0;
    this.frame = new Frame(view, moves, !behind && !lingering && !this.#sent);
    this.draw(this.frame, moved);
    if (lingering) this.#timer = setTimeout(() => this.#show(view, moves, false), this.#until(2));
    if (!behind) return;
    const wait = this.#until(this.#beatsBefore(moves.length, view));
    if (wait > 0) this.#timer = setTimeout(() => this.#step(), wait);
    else this.#step();
  }

  /**
   * The player's forced move always has a whole beat on each side of it, so that it can be followed.
   * @param {number} index
   * @param {StartedView} view
   */
  #beatsBefore(index, { forced }) {
    if (forced.includes(index) || forced.includes(index - 1)) return 1;
    return Math.min(forced.some((own) => own > index) ? HURRIED : 1, MAX_BACKLOG / this.#backlog);
  }

  /** @param {number} beats */
  #until(beats) {
    return document.hidden ? 0 : this.#shownAt + beats * this.beat() - performance.now();
  }
}
