/** Your hand. Each card keeps its place for the whole round, so nothing moves under a finger. */

/** @import { Frame } from "./frame.js" */

import { all, one, setUsable } from "../site/dom.js";
import { faceOf, inWords, sorted, spelledOut, suitOf } from "./cards.js";
import { chosen } from "./options.js";
import { whyNot } from "./words.js";

const hand = one("#hand");
const places = all(".room", hand);
const blank = one("button", /** @type {HTMLTemplateElement} */ (one("#hand-card")).content);
hand.style.setProperty("--places", String(places.length));

/** @param {Frame} frame */
export function drawHand(frame) {
  const [dealt, held, focused] = [
    sorted(frame.dealt, chosen("hand_order"), frame.view.rules.ace_high),
    frame.hand,
    document.activeElement,
  ];
  const hadFocus = places.findIndex((place) => place.contains(focused));
  for (const [index, place] of places.entries()) {
    const card = dealt[index];
    if (!held.includes(card)) {
      place.replaceChildren();
      continue;
    }
    if (!inHand(card, place)) place.replaceChildren(newButton(card));
    const [button, needed] = [one("button", place), frame.needs(card)];
    setUsable(button, frame.legal.includes(card));
    button.title = needed ? spelledOut(whyNot(frame, card)) : "";
  }
  hand.classList.toggle("lit", frame.legal.length > 0);
  if (hadFocus >= 0 && !focused?.isConnected) (nextCard("button", hadFocus - 1, 1) ?? hand).focus();
}

/**
 * @param {string} card
 * @param {HTMLElement} [within]
 */
export function inHand(card, within = hand) {
  return all(`[data-card="${card}"]`, within).at(0);
}

/**
 * @param {string} selector Which cards to stop at.
 * @param {1 | -1} step
 */
export function focusNextCard(selector, step) {
  const from = places.findIndex((place) => place.contains(document.activeElement));
  nextCard(selector, from < 0 && step < 0 ? 0 : from, step)?.focus();
}

/**
 * Goes round from one end of the hand to the other.
 * @param {string} selector
 * @param {number} from
 * @param {1 | -1} step
 */
function nextCard(selector, from, step) {
  const inTurn = places.map((_, count) => places[(from + step * (count + 1) + places.length) % places.length]);
  return inTurn.flatMap((place) => all(selector, place)).at(0);
}

/** @param {string} card */
function newButton(card) {
  const button = document.importNode(blank, true);
  Object.assign(button.dataset, { card, suit: suitOf(card) });
  button.setAttribute("aria-label", inWords(card));
  one(".face", button).dataset.face = faceOf(card);
  for (const symbol of button.querySelectorAll("use")) symbol.setAttribute("href", `#suit-${suitOf(card)}`);
  return button;
}
