/** Beside the table: the cards that fitted when each player passed, and are still to be played. */

/** @import { Frame } from "./frame.js" */

import { all } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { label, sorted } from "./cards.js";
import { withCardsNamed } from "./speech.js";

/** @param {Frame} frame */
export function drawPassedOn(frame) {
  for (const line of all("[data-passed-on]")) {
    const cards = sorted(frame.passedOn(Number(line.dataset.passedOn)), "suit", frame.view.rules.ace_high);
    const text = cards.map(label).join(" ") || gettext("None");
    if (line.textContent !== text) line.replaceChildren(...withCardsNamed(text));
  }
}
