/** "Make this the last round": who is offered it, and what everyone is told. */

/** @import { Frame, StartedView } from "./frame.js" */

import { all, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { notify } from "./notices.js";

/** @param {Frame} frame */
export function drawLastRound({ view }) {
  const isOffered = view.can_call_last_round;
  for (const button of all(".last-round")) button.hidden = !isOffered;
  one("#is-last").hidden = !(view.phase === "playing" && view.rules.rounds === view.round && view.cut_short);
  const { question, effect, yes } = confirmationFor(view);
  for (const dialog of all("#ending")) {
    setText(one("#ending-heading", dialog), question);
    setText(one("#ending-effect", dialog), effect);
    setText(one("#really-end", dialog), yes);
  }
  if (!isOffered) /** @type {HTMLDialogElement | null} */ (document.querySelector("#ending[open]"))?.close();
}

/** @param {StartedView} view */
function confirmationFor({ phase, round: number }) {
  if (phase === "scored") {
    return {
      question: gettext("End the match here?"),
      effect: gettext("The match will end now, after round %(number)s, and the lowest total wins.", { number }),
      yes: gettext("Yes, end it"),
    };
  }
  return {
    question: gettext("Make this the last round?"),
    effect: gettext("The match will end when round %(number)s does, and the lowest total wins.", { number }),
    yes: gettext("Yes, the last round"),
  };
}

/**
 * @param {StartedView} before
 * @param {StartedView} view
 */
export function noteLastRound(before, view) {
  const isNews = view.cut_short !== before.cut_short || view.round !== before.round;
  if (isNews && view.phase === "playing" && view.rules.rounds === view.round)
    notify(gettext("This is the last round."));
}
