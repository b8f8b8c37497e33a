/** "Make this the last round": who is offered it, and what everyone is told. */

/** @import { Frame, StartedView } from "./frame.js" */

import { all, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { notify } from "./notices.js";

/** @param {Frame} frame */
export function drawLastRound({ view }) {
  const isGoing = view.phase === "playing" || view.phase === "scored";
  const isHostHere = view.seats.some(({ host, away, left }) => host && !away && !left);
  const mayCall = view.you !== null && (view.seats[view.you].host || !isHostHere);
  const isOffered = isGoing && mayCall && view.rules.rounds !== view.round;
  for (const button of all(".last-round")) button.hidden = !isOffered;
  one("#is-last").hidden = !(view.phase === "playing" && view.rules.rounds === view.round && view.cut_short);
  const values = { number: view.round };
  const effect =
    view.phase === "scored"
      ? gettext("The match will end now, after round %(number)s, and the lowest total wins.", values)
      : gettext("The match will end when round %(number)s does, and the lowest total wins.", values);
  for (const line of all("#ending-effect")) setText(line, effect);
  if (!isOffered) /** @type {HTMLDialogElement | null} */ (document.querySelector("#ending[open]"))?.close();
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
