/** Draws the round as it stood when a turn was due. */

import { all, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { fitting, inWords, isCard, label, OUT, PASS, shutOut, stranded } from "../table/cards.js";
import { drawGrid, onGrid } from "../table/grid.js";
import { flyFrom } from "../table/motion.js";
import { cardIn, DROP, GIVE, wayOf } from "../table/moves.js";
import { withCardsNamed } from "../table/speech.js";

const FLIGHT_MS = 280;

/**
 * @type {{
 *   bots: boolean[], seat: number, names: string[], movers: number[], fits_from: Record<string, number>,
 *   shut: import("../table/cards.js").Shut, receivers: (number | null)[], most_cards: number,
 *   hands: string[][], moves: string[], made_by: string[], extra_turns: number[], starts: number[],
 *   standings: [passes: string, fate: string][][], ending: string, turn: number, address: string, you: number | null
 * }}
 */
export const script = JSON.parse(one("#script").textContent ?? "");
/** One past the last turn: the round as it was scored. */
export const END = script.moves.length + 1;

export const allHands = /** @type {HTMLInputElement} */ (one("#all-hands"));

/**
 * @param {number} turn
 * @param {boolean} stepped Whether the last card has just been played.
 */
export function drawPosition(turn, stepped) {
  const made = script.moves.slice(0, turn - 1);
  const [down, open] = [made.filter(isCard), fitting(script.fits_from, made, script.shut)];
  const [last, move] = [script.moves[turn - 2], script.moves[turn - 1]];
  const mover = turn < END ? moverAt(turn) : null;
  const from = stepped && isCard(last) ? heldBy(moverAt(turn - 1), last).getBoundingClientRect() : null;
  const holders = holdersAfter(made);
  const mayPlay = mover !== null && isOpen(mover) && whoChose(turn) !== "rules" && wayOf(move) !== GIVE;

  drawGrid({
    down,
    open,
    legal: open.filter((card) => mayPlay && holders.get(card) === mover && !made.includes(`${DROP}:${card}`)),
    stranded: stranded(script.fits_from, made),
    shutOut: shutOut(script.shut, made),
  });
  for (const slot of all(".slot")) slot.classList.toggle("chosen", slot.dataset.slot === move);
  for (const row of all("[data-hand]")) {
    const seat = Number(row.dataset.hand);
    row.classList.toggle("to-move", seat === mover);
    row.classList.toggle("face-down", !isOpen(seat));
    const [passes, fate] = script.standings[turn - 1][seat];
    setText(one(".passes", row), passes);
    setText(one(".fate", row), fate);
    for (const held of all("[data-held]", row)) {
      const card = held.dataset.held ?? "";
      const isDiscarded = made.includes(`${DROP}:${card}`);
      const name = isOpen(seat) ? inWords(card) : gettext("a card, face down");
      held.hidden = down.includes(card) || holders.get(card) !== seat;
      held.classList.toggle("discarded", isDiscarded);
      held.classList.toggle("chosen", card === cardIn(move ?? "") && isOpen(seat));
      one(".card", held).ariaLabel = isDiscarded ? gettext("%(card)s, discarded", { card: name }) : name;
    }
  }
  if (from) flyFrom(onGrid(last), from, FLIGHT_MS);
  one("#caption").replaceChildren(...withCardsNamed(captionAt(turn)));
}

/** @param {number} turn */
const moverAt = (turn) => script.movers[turn - 1];

/** @param {number | null} seat */
const isOpen = (seat) => allHands.checked || seat === script.seat;

/**
 * @param {number} seat
 * @param {string} card
 */
const heldBy = (seat, card) => one(`[data-hand="${seat}"] [data-held="${card}"]`);

/** @param {string[]} made Gives the seat that last had each card, after these moves. */
function holdersAfter(made) {
  const holders = new Map(script.hands.flatMap((hand, seat) => hand.map((card) => [card, seat])));
  for (const [index, move] of made.entries()) {
    const receiver = script.receivers[index];
    if (receiver !== null) holders.set(cardIn(move) ?? "", receiver);
  }
  return holders;
}

/** @param {number} turn */
function captionAt(turn) {
  if (turn === END) return script.ending;
  const values = { turn, turns: END - 1, name: script.names[moverAt(turn)], move: moveInWords(turn) };
  return {
    player: gettext("Turn %(turn)s of %(turns)s · %(name)s: %(move)s", values),
    set: gettext("Turn %(turn)s of %(turns)s · %(name)s: %(move)s (before the start)", values),
    bot: gettext("Turn %(turn)s of %(turns)s · %(name)s: %(move)s (by a bot)", values),
    rules: gettext("Turn %(turn)s of %(turns)s · %(name)s: %(move)s (laid by the rules)", values),
  }[whoChose(turn)];
}

/** @param {number} turn */
function moveInWords(turn) {
  const [move, isExtra] = [script.moves[turn - 1], script.extra_turns.includes(turn)];
  if (wayOf(move)) return partingInWords(turn);
  if (move === OUT) return gettext("knocked out");
  if (move === PASS) return isExtra ? gettext("extra turn declined") : gettext("pass");
  return isExtra ? gettext("%(card)s in an extra turn", { card: label(move) }) : label(move);
}

/** @param {number} turn Names the card only if it leaves or joins a hand that is shown. */
function partingInWords(turn) {
  const receiver = script.receivers[turn - 1];
  const isShown = isOpen(moverAt(turn)) || isOpen(receiver);
  const card = isShown ? label(cardIn(script.moves[turn - 1]) ?? "") : gettext("a card");
  if (receiver === null) return gettext("%(card)s, discarded", { card });
  if (receiver === script.you) return gettext("%(card)s, given to you", { card });
  return gettext("%(card)s, given to %(name)s", { card, name: script.names[receiver] });
}

/** @param {number} turn */
function whoChose(turn) {
  const by = script.made_by[turn - 1];
  if (by === "set" || by === "rules") return by;
  return by === "player" || script.bots[moverAt(turn)] ? "player" : "bot";
}

/** @param {number} turn */
export function whyUngraded(turn) {
  if (turn === END) return gettext("The round is over.");
  if (moverAt(turn) !== script.seat) return gettext("This turn is another player's.");
  if (whoChose(turn) === "set") return gettext("This move came before the turn that was played on from.");
  if (whoChose(turn) !== "player") return gettext("This move was not the player's own.");
  return one("#grades").dataset.url
    ? gettext("It was forced, or is yet to be graded.")
    : gettext("This move was forced.");
}
