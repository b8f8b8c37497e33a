/** The table of a game in which cards are given or discarded. Such a card is first chosen, and then confirmed. */

/** @import { Frame } from "./frame.js" */

import { all, make, onClick, one, setUsable } from "../site/dom.js";
import { and, gettext, ngettext } from "../site/language.js";
import { sound } from "../site/sounds.js";
import { inWords, label } from "./cards.js";
import { extras } from "./drawing.js";
import { inHand } from "./hand.js";
import { play, playback } from "./main.js";
import { animate, flyFrom } from "./motion.js";
import { cardIn, DROP, wayOf } from "./moves.js";
import { notify } from "./notices.js";
import { seatAt } from "./seats.js";
import { withCardsNamed } from "./speech.js";

/** Choosing moves the focus to the button, which a key pressed twice in haste must not press. */
const SECOND_PRESS_MS = 500;

const [hand, button] = [one("#hand"), one("#part")];
/** @type {Record<string, number>} What each card costs whoever discards it. */
const points = JSON.parse(document.querySelector("#points")?.textContent ?? "{}");

/** @type {{card: string, position: string, at: number} | null} A choice lasts only for the turn in which it was made. */
let choice = null;

/**
 * @param {Frame} frame
 * @param {number | null} [flight]
 */
function draw(frame, flight = null) {
  const isChoosing = Boolean(frame.way) && frame.legal.length > 0;
  if (!isChoosing || choice?.position !== frame.position) choice = null;
  if (!isChoosing && document.activeElement === button) hand.focus();
  button.hidden = !isChoosing;
  setUsable(button, choice !== null);
  write(button, choice ? confirmationOf(frame, choice.card) : gettext("Choose a card"));
  hand.classList.toggle("parting", isChoosing);
  drawCards(frame, isChoosing);
  for (const line of all("#discards")) write(line, discardsInWords(frame));
  if (flight !== null && wayOf(frame.moves.at(-1) ?? "")) showLastMove(frame, flight);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent === text) return;
  const words = make("span", "");
  words.append(...withCardsNamed(text));
  element.replaceChildren(words);
}

/**
 * @param {Frame} frame
 * @param {string} card
 */
function confirmationOf(frame, card) {
  const values = { card: label(card), name: frame.owed === null ? "" : frame.shortNameOf(frame.owed) };
  if (frame.way !== DROP) return gettext("Give %(card)s to %(name)s", values);
  return ngettext(
    "Discard %(card)s for %(count)s point",
    "Discard %(card)s for %(count)s points",
    points[card],
    values,
  );
}

/**
 * @param {Frame} frame
 * @param {boolean} isChoosing
 */
function drawCards(frame, isChoosing) {
  const given = cardIn(frame.moves[frame.gift] ?? "");
  for (const held of all("button", hand)) {
    const { card = "" } = held.dataset;
    const cost = isChoosing && frame.way === DROP ? `+${points[card]}` : "";
    const fits = isChoosing && frame.open.includes(card) ? gettext("Fits") : "";
    const badge = card === given ? gettext("New") : cost || fits;
    Object.assign(held.dataset, { badge });
    held.setAttribute("aria-label", [inWords(card), badge].filter(Boolean).join(gettext(", ")));
    if (isChoosing) held.setAttribute("aria-pressed", String(card === choice?.card));
    else held.removeAttribute("aria-pressed");
  }
}

/** @param {Frame} frame */
function discardsInWords(frame) {
  const cards = frame.movesOf(frame.view.you).flatMap((move) => (wayOf(move) === DROP && cardIn(move)) || []);
  if (cards.length === 0) return "";
  const cost = cards.reduce((sum, card) => sum + points[card], 0);
  return ngettext("Your discards: %(cards)s (%(count)s point)", "Your discards: %(cards)s (%(count)s points)", cost, {
    cards: and.format(cards.map(label)),
  });
}

/**
 * A card that you are given flies into your hand. Any other goes face down to the seat that takes it.
 * @param {Frame} frame
 * @param {number} flight
 */
function showLastMove(frame, flight) {
  const index = frame.moves.length - 1;
  const [seat, arrived] = [frame.mover(index), inHand(cardIn(frame.moves[index]) ?? "")];
  sound("card");
  if (flight === 0) return;
  if (arrived) return flyFrom(arrived, seatAt(seat).getBoundingClientRect(), flight);
  const [from, to] = [seat === frame.view.you ? hand : seatAt(seat), seatAt(frame.receiver(index) ?? seat)].map(
    middleOf,
  );
  const back = document.body.appendChild(make("span", "", "card back changing-hands"));
  const path = [{ translate: from }, { translate: to, scale: 1, offset: 0.75 }, { translate: to, scale: 0 }];
  const flying = animate(back, path, { duration: 1.5 * flight, easing: "ease-out" });
  if (flying) flying.onfinish = () => back.remove();
  else back.remove();
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

onClick("[data-card]", ({ dataset: { card = "" } }) => {
  const { frame } = playback;
  if (!frame.way || !frame.moveFor(card)) return;
  choice = { card, position: frame.position, at: performance.now() };
  draw(frame);
  button.focus({ preventScroll: true });
});

button.addEventListener("click", ({ detail }) => {
  if (!choice) return notify(gettext("Choose a card"));
  const [move, isKey] = [playback.frame.moveFor(choice.card), detail === 0];
  if (move && !(isKey && performance.now() - choice.at < SECOND_PRESS_MS)) play(move);
});

button.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !choice) return;
  inHand(choice.card)?.focus();
  choice = null;
  draw(playback.frame);
});

extras.push(draw);
draw(playback.frame);
