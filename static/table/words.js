/** The table in sentences. */

/** @import { Frame } from "./frame.js" */

import { and, commas, gettext, ngettext } from "../site/language.js";
import { columnOf, deck, faceInWords, isCard, label, OUT, PASS, SUITS, sorted, suitOf } from "./cards.js";
import { cardIn, DROP, GIVE, wayOf } from "./moves.js";
import { isOffline } from "./offline.js";
import { markOf, ordinal, passesLeftInWords } from "./standing.js";

const NUMBERS = [
  // Translators: One to Eight are the count in "Two cards fit."
  [gettext("One"), gettext("Two"), gettext("Three"), gettext("Four")],
  [gettext("Five"), gettext("Six"), gettext("Seven"), gettext("Eight")],
].flat();

/** @param {number} count */
export const cardsInWords = (count) => ngettext("%(count)s card", "%(count)s cards", count);

/**
 * @param {Frame} frame
 * @returns {[string, string]} A headline, and the rest.
 */
export function statusOf(frame) {
  const { coming, legal, owed, turn, view, way, wentOut } = frame;
  if (legal.length > 0 && owed !== null) return [giveInWords(frame, owed), gettext("Choose it, then confirm.")];
  if (legal.length > 0 && way) return [gettext("No card fits."), gettext("Discard one, and pay its points.")];
  if (legal.length > 0)
    return [frame.isExtraTurn ? gettext("Extra turn.") : gettext("Your turn."), choiceInWords(frame)];
  if (wentOut !== null && wentOut === view.you) return ["", gettext("You went out.")];
  if (wentOut !== null && view.seats[wentOut].bot_took_over) {
    return ["", gettext("The bot playing for %(name)s went out.", { name: frame.nameOf(wentOut) })];
  }
  if (wentOut !== null) return ["", gettext("%(name)s went out.", { name: frame.nameOf(wentOut) })];
  if (coming === PASS || way === DROP) return ["", gettext("No card fits.")];
  if (coming && way) return ["", gettext("Only the %(card)s may be given.", { card: labelIn(coming) })];
  if (coming) return ["", gettext("Only the %(card)s fits.", { card: label(coming) })];
  if (frame.counts.every((count) => count === 0)) return ["", gettext("Every hand is empty.")];
  const headline = ownPartInWords(frame);
  if (turn === null || turn === view.you) return [view.you === null ? "" : headline, ""];
  if (view.laid.includes(frame.moves.length)) return [headline, gettext("Cards are being laid…")];
  if (frame.caughtUp && view.paused) return [headline, gettext("Everyone is away, so play waits.")];
  const name = frame.nameOf(turn);
  if (frame.caughtUp && isOffline(turn)) return [headline, gettext("%(name)s is offline.", { name })];
  return [headline, dueInWords(frame, turn)];
}

/**
 * @param {Frame} frame
 * @param {number} turn Somebody else's.
 */
export function dueInWords(frame, turn) {
  const [name, { owed }] = [frame.nameOf(turn), frame];
  if (owed === null) {
    return frame.isExtraTurn ? gettext("%(name)s may play again…", { name }) : gettext("%(name)s to play…", { name });
  }
  if (owed === frame.view.you) return gettext("%(name)s to give you a card…", { name });
  return gettext("%(name)s to give %(other)s a card…", { name, other: frame.nameOf(owed) });
}

/**
 * @param {Frame} frame
 * @param {number} owed
 */
const giveInWords = (frame, owed) => gettext("Give %(name)s a card.", { name: frame.shortNameOf(owed) });

/** @param {string} move Gives nothing if it shows no card. */
function labelIn(move) {
  const card = cardIn(move);
  return card ? label(card) : "";
}

/** @param {Frame} frame Says why the viewer has no turn coming, if so. */
function ownPartInWords(frame) {
  const { you } = frame.view;
  if (you === null) return gettext("You are watching.");
  if (frame.isKnockedOut(you)) return gettext("You are knocked out.");
  const place = frame.placeOf(you);
  if (place) return gettext("You came %(place)s.", { place: ordinal(place) });
  // These stay up through the others' turns, so that there is time to read them.
  return frame.gift >= 0 ? moveInWords(frame, frame.gift) : frame.forced.slice(-1).map(forcedInWords).join("");
}

/** @param {string} move */
function forcedInWords(move) {
  if (move === PASS) return gettext("No choice: you passed.");
  const values = { card: labelIn(move) };
  if (wayOf(move) === GIVE) return gettext("No choice: you gave the %(card)s.", values);
  if (wayOf(move) === DROP) return gettext("No choice: you discarded the %(card)s.", values);
  return gettext("No choice: you played the %(card)s.", values);
}

/** @param {Frame} frame */
function choiceInWords(frame) {
  const { legal, lead, view, nextPass } = frame;
  const fit = legal.filter(isCard).length;
  if (legal[0] === OUT) return gettext("No card fits and no pass is left, so drop out.");
  if (lead) return gettext("Lead the %(card)s.", { card: label(lead) });
  const cards = ngettext("%(count)s card fits.", "%(count)s cards fit.", fit, { count: NUMBERS[fit - 1] ?? fit });
  if (frame.isExtraTurn) {
    return fit
      ? [cards, gettext("To decline, pass at no cost.")].join(" ")
      : gettext("No card fits, so pass at no cost.");
  }
  const said = [fit ? cards : gettext("No card fits, so pass.")];
  const left = view.you === null ? null : frame.passesLeft(view.you);
  if (left !== null) said.push(gettext("%(sentence)s.", { sentence: passesLeftInWords(left) }));
  if (!fit && nextPass?.owes) said.push(gettext("It costs a point."));
  if (!fit && nextPass?.token === view.you) said.push(gettext("You will have the token."));
  return said.join(" ");
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
export function moveInWords(frame, index) {
  const [seat, move, kind] = [frame.mover(index), frame.moves[index], frame.kindOf(index)];
  if (frame.view.forced.includes(index) && move !== OUT) return forcedInWords(move);
  if (kind === GIVE || kind === DROP) return gettext("%(sentence)s.", { sentence: faceDownInWords(frame, index) });
  const values = { name: frame.nameOf(seat), card: labelIn(move) };
  const [yours, theirs] = {
    card: [gettext("You played the %(card)s.", values), gettext("%(name)s played the %(card)s.", values)],
    laid: [gettext("The %(card)s is laid for you.", values), gettext("The %(card)s is laid for %(name)s.", values)],
    pass: [gettext("You passed."), gettext("%(name)s passed.", values)],
    declined: [gettext("You declined the extra turn."), gettext("%(name)s declined the extra turn.", values)],
    out: [gettext("You are knocked out."), gettext("%(name)s is knocked out.", values)],
  }[kind];
  return seat === frame.view.you ? yours : theirs;
}

/**
 * Has no full stop.
 * @param {Frame} frame
 * @param {number} index Of a card that was given or discarded.
 */
export function faceDownInWords(frame, index) {
  const [seat, receiver, { you }] = [frame.mover(index), frame.receiver(index), frame.view];
  const values = { name: frame.nameOf(seat), other: frame.nameOf(receiver ?? seat), card: labelIn(frame.moves[index]) };
  if (receiver === null) {
    return seat === you ? gettext("You discarded the %(card)s", values) : gettext("%(name)s discarded a card", values);
  }
  if (seat === you) return gettext("You gave %(other)s the %(card)s", values);
  if (receiver === you) return gettext("%(name)s gave you the %(card)s", values);
  return gettext("%(name)s gave %(other)s a card", values);
}

/**
 * The last move shown, with what it did to its seat.
 * @param {Frame} frame
 */
export function newsInWords(frame) {
  const index = frame.moves.length - 1;
  const [seat, kind] = [frame.mover(index), frame.kindOf(index)];
  const place = kind === "card" && frame.placeOf(seat);
  const effect = place
    ? gettext("Out in %(place)s place", { place: ordinal(place) })
    : kind === "pass" && markOf(frame, seat)?.said;
  return [moveInWords(frame, index), effect ? gettext("%(sentence)s.", { sentence: effect }) : []].flat().join(" ");
}

/**
 * @param {Frame} frame
 * @param {string} move One that cannot be made now.
 */
export function whyNot(frame, move) {
  if (frame.way === DROP) return gettext("Discard one, and pay its points.");
  if (frame.way && frame.owed !== null) {
    if (move === PASS) return giveInWords(frame, frame.owed);
    return gettext("You were just given the %(card)s and it fits, so you may not hand it on.", { card: label(move) });
  }
  const needed = move === PASS ? null : frame.needs(move);
  if (needed && frame.lead) return gettext("The %(card)s must be led.", { card: label(needed) });
  if (needed) return gettext("The %(card)s needs the %(other)s first.", { card: label(move), other: label(needed) });
  if (frame.legal.length === 0 && !frame.coming) return gettext("Wait for your turn.");
  const isSpent = frame.view.you !== null && frame.passesLeft(frame.view.you) === 0;
  return isSpent ? gettext("You have used your three passes.") : gettext("You may not pass while you can play.");
}

/**
 * Each run of cards is said by its ends, so a gap can be heard.
 * @param {string[]} down
 * @param {boolean} [isAceHigh]
 */
export function gridInWords(down, isAceHigh = false) {
  return bySuit(down, isAceHigh, (cards) => {
    const columns = cards.map((card) => columnOf(card, isAceHigh));
    /** @param {number} step */
    const ends = (step) => cards.filter((_, index) => !columns.includes(columns[index] + step)).map(faceInWords);
    const [lows, highs] = [ends(-1), ends(1)];
    return commas(
      lows.map((low, run) => (low === highs[run] ? low : gettext("%(low)s to %(high)s", { low, high: highs[run] }))),
    );
  });
}

/** @param {Frame} frame */
export function handInWords({ hand, legal, view }) {
  if (view.you === null) return gettext("You are watching.");
  const size = ngettext("%(count)s card.", "%(count)s cards.", hand.length);
  const held = `${size} ${bySuit(hand, view.rules.ace_high, (cards) => commas(cards.map(faceInWords)))}`;
  const cards = legal.filter(isCard);
  if (cards.length === 0) return held;
  return [held, gettext("You can play %(cards)s.", { cards: and.format(cards.map(label)) })].join(" ");
}

/** @param {Frame} frame */
export function scoreInWords(frame) {
  const each = frame.counts.map((count, seat) => {
    const points = ngettext("%(count)s point", "%(count)s points", frame.totalOf(seat));
    const place = frame.placeOf(seat);
    const inRound = [place ? ordinal(place) : cardsInWords(count), markOf(frame, seat)?.said ?? []].flat();
    const score = commas(frame.phase === "playing" ? [points, ...inRound] : [points]);
    if (seat === frame.view.you) return gettext("You: %(score)s.", { score });
    return gettext("%(name)s: %(score)s.", { name: frame.nameOf(seat), score });
  });
  return each.join(" ");
}

/** @param {Frame} frame */
export function turnInWords(frame) {
  const { round, rules } = frame.view;
  const lately = [...frame.moves.keys()].slice(1 - rules.players).map((index) => moveInWords(frame, index));
  return [gettext("Round %(number)s.", { number: round }), ...lately, ...statusOf(frame)].filter(Boolean).join(" ");
}

/**
 * @param {string[]} cards
 * @param {boolean} isAceHigh
 * @param {(cards: string[]) => string} describe
 */
function bySuit(cards, isAceHigh, describe) {
  return deck.headings
    .map((suit, row) => {
      const own = sorted(cards, "suit", isAceHigh).filter((card) => suitOf(card) === SUITS[row]);
      if (own.length === 0) return gettext("%(suit)s: none.", { suit });
      return gettext("%(suit)s: %(ranks)s.", { suit, ranks: describe(own) });
    })
    .join(" ");
}
