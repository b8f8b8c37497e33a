/** @import { Frame } from "./frame.js" */

import { all, one, setUsable } from "../dom.js";
import { faceOf, inWords, suitOf } from "./cards.js";
import { flyFrom } from "./motion.js";

const hand = one("#hand");
const blank = one("button", /** @type {HTMLTemplateElement} */ (one("#hand-card")).content);

/**
 * @param {Frame} frame
 * @param {number} ms How long the cards take to close a gap.
 */
export function drawHand(frame, ms) {
  const cards = frame.hand;
  if (
    all("button", hand)
      .map((button) => button.dataset.card)
      .join() !== cards.join()
  )
    rearrange(cards, ms);
  for (const button of all("button", hand)) setUsable(button, frame.legal.includes(button.dataset.card ?? ""));
  hand.classList.toggle("lit", frame.legal.length > 0);
}

/** @param {string} card */
export function inHand(card) {
  return all(`[data-card="${card}"]`, hand).at(0);
}

/**
 * Cards that stay keep their elements, and with them the focus.
 * @param {string[]} cards
 * @param {number} ms
 */
function rearrange(cards, ms) {
  const places = new Map(all("button", hand).map((button) => [button, button.getBoundingClientRect()]));
  for (const button of places.keys()) {
    if (cards.includes(button.dataset.card ?? "")) continue;
    const heir = button.nextElementSibling ?? button.previousElementSibling ?? hand;
    if (button === document.activeElement && heir instanceof HTMLElement) heir.focus();
    button.remove();
  }
  cards.forEach((card, index) => {
    const button = inHand(card) ?? newButton(card);
    if (hand.children[index] !== button) hand.insertBefore(button, hand.children[index] ?? null);
  });
  for (const [button, place] of places) if (button.isConnected) flyFrom(button, place, ms);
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
