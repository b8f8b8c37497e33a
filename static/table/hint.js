/** @import { Frame } from "./frame.js" */
/** @import { Hint } from "./types.js" */

import { all, one, setUsable } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { PASS } from "./cards.js";
import { coachsCard } from "./coach.js";
import { cardIn } from "./moves.js";
import { withCardsNamed } from "./speech.js";

/** @type {{position: string, version: number, hint?: Hint} | null} */
let asked = null;

/**
 * A hint is shown only in the position for which it was asked, however late it comes.
 * @param {Frame} frame
 */
export function expectHint(frame) {
  asked = { position: frame.position, version: frame.view.version };
  drawHint(frame);
}

/**
 * @param {Frame} frame
 * @param {Hint | null} hint Null when none will come.
 */
export function receiveHint(frame, hint) {
  if (!hint) asked = null;
  else if (asked?.version === hint.version) asked.hint = hint;
  drawHint(frame);
}

/** @param {Frame} frame */
export function drawHint(frame) {
  if (asked?.position !== frame.position) asked = null;
  const hint = asked?.hint;
  setUsable(document.querySelector("#hint"), !asked && frame.legal.some(cardIn));
  const advice = hint ? hint.text : asked ? gettext("Thinking…") : "";
  if (one("#advice").textContent !== advice) one("#advice").replaceChildren(...withCardsNamed(advice));
  const marked = hint?.card ?? coachsCard(frame);
  one(".board").classList.toggle("hinting", Boolean(marked));
  for (const each of all("[data-card], [data-slot], #pass")) {
    const { card, slot = hint ? PASS : "" } = each.dataset;
    each.classList.toggle("hinted", card ? card === cardIn(marked ?? "") : slot === marked);
  }
}
