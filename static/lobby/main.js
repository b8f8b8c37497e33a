import { all, one } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { follow } from "../site/live.js";
import { onDemand, pause, redraw } from "../site/parts.js";

/** The server reuses one reading of the listing for a second, so an earlier request could miss the change. */
const LISTING_KEPT_MS = 1050;
/** Nothing announces that a match has gone quiet. */
const ANYWAY_MS = 60_000;

const refresh = onDemand(async () => {
  await pause(LISTING_KEPT_MS + 200 * Math.random());
  await redraw(["#listing"], one("#listing").dataset.url);
  markOwnTables();
});

/** The listing is the same for everyone, so it does not know where you sit. */
function markOwnTables() {
  for (const code of one("#sit").dataset.yours?.split(" ") ?? []) {
    for (const button of all(`#sit-${code}, #watch-${code}`)) button.textContent = gettext("Return");
  }
}

markOwnTables();

follow("lobby", refresh);
setInterval(() => document.hidden || refresh(), ANYWAY_MS);
