/** What a screen reader says. */

import { all, make, one } from "../site/dom.js";
import { CARD_LABEL, inWords, spelledOut } from "./cards.js";

const SENTENCES_KEPT = 40;

// An open dialog silences the page behind it, so each has a log of its own.
for (const dialog of all("dialog")) {
  dialog.append(Object.assign(make("div", "", "unseen"), { role: "log", ariaLive: "polite" }));
}

/** @param {string} sentence */
export function speak(sentence) {
  const log = document.querySelector("dialog[open] [role=log]") ?? one("#spoken");
  log.append(make("p", spelledOut(sentence)));
  if (log.children.length > SENTENCES_KEPT) log.firstElementChild?.remove();
}

/**
 * Text to show, with each card named: a screen reader would call Q♥ "Q black heart suit".
 * @param {string} text
 */
export function withCardsNamed(text) {
  /** @param {string} card */
  const named = (card) => Object.assign(make("span", card), { role: "img", ariaLabel: inWords(card) });
  return text.split(CARD_LABEL).map((part, index) => (index % 2 === 0 ? part : named(part)));
}
