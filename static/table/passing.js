/** The Pass button. A pass by choice and dropping out are asked about first, so that neither is a slip of the finger. */

/** @import { Frame } from "./frame.js" */

import { all, one, openDialog, setText, setUsable } from "../site/dom.js";
import { gettext, ngettext } from "../site/language.js";
import { isCard, OUT, PASS } from "./cards.js";

/** The position that the open question is about. */
let askedAt = "";

/** @param {Frame} frame Gives the move that the button would make. */
export const callOf = ({ legal }) => (legal.includes(OUT) ? OUT : PASS);

/** @param {Frame} frame */
export const isOnlyPass = ({ legal }) => legal.length === 1 && legal[0] === PASS;

/** @param {Frame} frame */
export function drawPassing(frame) {
  const isUsable = frame.legal.includes(callOf(frame));
  for (const button of all("#pass")) {
    setText(button, callOf(frame) === OUT ? gettext("Drop out") : gettext("Pass"));
    setUsable(button, isUsable);
    button.classList.toggle("by-choice", frame.legal.some(isCard));
  }
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("#passing[open]"));
  if (!isUsable || frame.position !== askedAt) dialog?.close();
}

/** @param {Frame} frame */
export function askAboutPassing(frame) {
  const [heading, cost, yes] = questionAt(frame);
  setText(one("#passing-heading"), heading);
  setText(one("#passing-cost"), cost);
  setText(one("#really-pass"), yes);
  askedAt = frame.position;
  openDialog("passing");
}

/** @param {Frame} frame */
function questionAt(frame) {
  if (callOf(frame) === OUT) {
    const cost = gettext(
      "It is your only move. Your cards will be laid in their slots, and you sit out the rest of the round.",
    );
    return [gettext("Drop out of this round?"), cost, gettext("Yes, drop out")];
  }
  if (frame.isExtraTurn) {
    return [
      gettext("Decline your extra turn?"),
      gettext("A card fits, but declining costs nothing."),
      gettext("Yes, decline"),
    ];
  }
  const left = (frame.passesLeft(frame.view.you ?? 0) ?? 0) - 1;
  const cost =
    left > 0
      ? ngettext("You will have %(count)s pass left.", "You will have %(count)s passes left.", left)
      : gettext("It is your last pass. If no card fits later, you will be knocked out.");
  return [gettext("Pass, though a card fits?"), cost, gettext("Yes, pass")];
}
