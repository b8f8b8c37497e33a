/** What a screen reader says. */

import { make, one } from "../dom.js";
import { SUIT_SYMBOL, spelledOut, suitInWords } from "./cards.js";

const SENTENCES_KEPT = 40;

/** @param {string} sentence */
export function speak(sentence) {
  const log = one("#spoken");
  log.append(make("p", spelledOut(sentence)));
  if (log.children.length > SENTENCES_KEPT) log.firstElementChild?.remove();
}

/**
 * Text to show, with each suit named: a screen reader would call ♥ a "black heart suit".
 * @param {string} text
 */
export function withSuitsNamed(text) {
  /** @param {string} symbol */
  const named = (symbol) =>
    Object.assign(make("span", symbol), { role: "img", ariaLabel: `of ${suitInWords(symbol)}` });
  return text
    .split(SUIT_SYMBOL)
    .filter(Boolean)
    .map((part) => (SUIT_SYMBOL.test(part) ? named(part) : part));
}
