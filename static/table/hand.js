/** Your hand. It closes up as your turn ends and never during it, so no card moves just as you reach for it. */

/** @import { Frame } from "./frame.js" */

import { all, make, one, setUsable } from "../site/dom.js";
import { faceOf, inWords, sorted, spelledOut, suitOf } from "./cards.js";
import { cardSize } from "./hand-size.js";
import { animate, movedTo } from "./motion.js";
import { cardIn } from "./moves.js";
import { chosen, isOn } from "./options.js";
import { whyNot } from "./words.js";

const hand = one("#hand");
const places = all(".room", hand);
const largestDeal = Number(hand.dataset.largestDeal);
const diamonds = /** @type {HTMLTemplateElement} */ (one("#hand-cards")).content;
let isFirstDrawing = true;
let box = hand.getBoundingClientRect();
new ResizeObserver(() => {
  box = hand.getBoundingClientRect();
  resize();
}).observe(hand, { box: "border-box" });

/**
 * @param {Frame} frame
 * @param {number} duration Of the cards' slide, which is over before the next move is shown.
 */
export function drawHand(frame, duration) {
  const laidOut = sorted(frame.laidOut, chosen("hand_order"), frame.view.rules.ace_high);
  const [held, focused] = [frame.hand, document.activeElement];
  const hadFocus = places.findIndex((place) => place.contains(focused));
  const buttons = new Map(all("button", hand).map((button) => [button.dataset.card, button]));
  makeRoom(Math.max(largestDeal, laidOut.length));
  for (const [index, place] of places.entries()) {
    const card = laidOut[index];
    if (!held.includes(card)) {
      place.replaceChildren();
      continue;
    }
    const button = buttons.get(card) ?? newButton(card);
    if (button.parentElement !== place) place.replaceChildren(button);
    const [isLegal, isComing] = [Boolean(frame.moveFor(card)), card === cardIn(frame.coming ?? "")];
    setUsable(button, isLegal);
    button.classList.toggle("coming", isComing);
    button.title = !isLegal && !isComing && (frame.way || frame.needs(card)) ? spelledOut(whyNot(frame, card)) : "";
  }
  hand.classList.toggle("lit", frame.legal.length > 0);
  arrange(frame, duration);
  if (hadFocus < 0 || document.activeElement === focused) return;
  // A card that has moved along for a new one has lost the focus on the way.
  (focused instanceof HTMLElement && focused.isConnected
    ? focused
    : (nextCard("button", hadFocus - 1, 1) ?? hand)
  ).focus();
}

/** @param {number} count A hand that is given cards can outgrow the deal. */
function makeRoom(count) {
  while (places.length < count) places.push(hand.appendChild(make("span", "", "room")));
  for (const spare of places.splice(count)) spare.remove();
}

/**
 * @param {Frame} frame
 * @param {number} duration
 */
function arrange({ turn, view }, duration) {
  const closes = chosen("hand_gaps") === "close";
  setClosed((place) => closes && isGap(place) && (isFirstDrawing || place.hidden === true));
  isFirstDrawing = false;
  // With your own tap if possible, since a slow answer may bring your next turn with it.
  const mayClose = turn === null ? !view.rules.play_again : turn !== view.you;
  // In a task of its own, so that a slow phone shows the played card first.
  if (closes && mayClose) setTimeout(closeUp, 0, duration);
}

/** @param {number} duration */
function closeUp(duration) {
  if (places.every((place) => place.hidden || !isGap(place))) return;
  const cards = (duration > 0 ? all("button", hand) : []).map((card) => ({ card, from: card.getBoundingClientRect() }));
  setClosed(isGap);
  // All are measured before any moves, or each would have the page laid out again.
  const starts = cards.map(({ card, from }) => ({ card, transform: movedTo(card, from) }));
  for (const { card, transform } of starts) animate(card, [{ transform }, { transform: "none" }], { duration });
}

/** @param {HTMLElement} place */
const isGap = (place) => !place.firstElementChild;

/** @param {(place: HTMLElement) => boolean} isClosed */
function setClosed(isClosed) {
  for (const place of places) place.hidden = isClosed(place);
  resize();
}

function resize() {
  const held = places.filter((place) => !place.hidden).length || 1;
  // Large cards have no pips, so they can be square.
  const { width, height, row } = cardSize(box, held, places.length, isOn("large_cards") ? 0.85 : 1.3);
  for (const [name, pixels] of Object.entries({ card: width, tall: height, row })) {
    hand.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

/** @param {string} card */
export const inHand = (card) => all(`[data-card="${card}"]`, hand).at(0);

/**
 * @param {string} selector Which cards to stop at.
 * @param {1 | -1} step
 */
export function focusNextCard(selector, step) {
  // The focus moves on from a chosen card to the button that confirms it.
  const current = hand.contains(document.activeElement)
    ? document.activeElement
    : hand.querySelector('[aria-pressed="true"]');
  const from = places.findIndex((place) => place.contains(current));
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
  const button = document.importNode(one(`[data-card="${faceOf(card)}D"]`, diamonds), true);
  Object.assign(button.dataset, { card, suit: suitOf(card) });
  button.setAttribute("aria-label", inWords(card));
  for (const picture of button.querySelectorAll("use")) {
    picture.setAttribute("href", picture.href.baseVal.replace(/-D$/, `-${suitOf(card)}`));
  }
  // A whole deal's pips and figures at once would keep a slow phone from answering.
  const art = /** @type {Element} */ (button.lastElementChild);
  art.remove();
  setTimeout(() => button.append(art));
  return button;
}
