/** @import { StartedView } from "./frame.js" */

import { and, gettext, ngettext } from "../site/language.js";
import { nameOf } from "./names.js";

/**
 * Says whom the next round is waiting for, or who has asked for a rematch.
 * @param {StartedView} view
 */
export function readinessInWords({ phase, seats, you, awaited }) {
  if (phase === "scored") {
    const others = awaited.filter((seat) => seat !== you).map((seat) => nameOf(seats[seat]));
    return others.length > 0 ? gettext("Waiting for %(names)s.", { names: and.format(others) }) : "";
  }
  const people = seats.filter((seat) => !seat.bot && !seat.character && seat.called.code !== "deleted");
  const asking = people.filter((seat) => seat.ready && (you === null || seat !== seats[you])).map(nameOf);
  // A rematch that everyone asked for has started.
  const isAgreed = people.every((seat) => seat.ready || seat.program);
  if (phase !== "finished" || isAgreed || asking.length === 0) return "";
  const names = and.format(asking);
  return ngettext("%(names)s asked for a rematch.", "%(names)s asked for a rematch.", asking.length, { names });
}
