/** Beside the table: the cards that fitted when each player passed or discarded, and are still to be played. */

/** @import { Frame } from "./frame.js" */

import { all, one, setText } from "../site/dom.js";
import { commas, gettext } from "../site/language.js";
import { deck, label, sorted } from "./cards.js";
import { withCardsNamed } from "./speech.js";

/** @param {Frame} frame */
export function drawPassedOn(frame) {
  const { passedOn } = frame;
  for (const row of all("[data-passed-on]")) {
    const [seat, line] = [Number(row.dataset.passedOn), one("dd", row)];
    setText(one(".name", row), frame.shortNameOf(seat));
    const cards = sorted(passedOn[seat], "suit", frame.view.rules.ace_high).map(label);
    const text = (deck.hasSymbols ? cards.join(" ") : commas(cards)) || gettext("None");
    if (line.textContent !== text) line.replaceChildren(...withCardsNamed(text));
  }
}
