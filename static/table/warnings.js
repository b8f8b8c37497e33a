/** What being late or away has cost the player, and what it will cost next. */

/** @import { StartedView } from "./frame.js" */

import { gettext, ngettext } from "../site/language.js";

const FEW_MOVES = 5;

/** @param {StartedView} view Gives nothing once the player has moved again. */
export function warningFor(view) {
  const seat = view.you === null ? null : view.seats[view.you];
  if (!seat || !(seat.away || seat.timeouts_in_a_row > 0)) return "";
  const moves = seat.moves_to_forfeit;

  const said = [];
  if (!seat.away) said.push(gettext("Time ran out, so a bot moved for you. Miss the next turn too, and you are away."));
  else if (view.paused) said.push(gettext("You are away, and the table is waiting."));
  else said.push(gettext("You are away, and a bot is playing for you."));

  if (seat.timeouts_to_short_clock === 0) said.push(gettext("After three time-outs your clock is 10 s."));
  if (seat.timeouts_to_short_clock === 1) said.push(gettext("One more time-out cuts your clock to 10 s."));

  if (moves === null) return said.join(" ");
  if (view.paused) said.push(gettext("After ten minutes you forfeit."));
  else if (!seat.away && moves > FEW_MOVES) said.push(gettext("If you are away at the end, you forfeit."));
  else {
    said.push(
      ngettext(
        "You forfeit after %(count)s more move, or if away at the end.",
        "You forfeit after %(count)s more moves, or if away at the end.",
        moves,
      ),
    );
  }
  return said.join(" ");
}
