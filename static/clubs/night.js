import { all, one } from "../site/dom.js";
import { follow } from "../site/live.js";
import { onDemand } from "../site/parts.js";
import { keepCurrent, settle } from "./following.js";
import { update } from "./live.js";

const ORGANISERS_PARTS = all("#controls").length > 0 ? ["#controls", "#entries"] : [];
/** Nothing announces a new round, or that a table is being kept waiting. */
const ANYWAY_MS = ORGANISERS_PARTS.length > 0 ? 4000 : 15_000;

/** The standings are the same for everyone, so they do not know who you are. */
function markOwnRow() {
  for (const row of all(`[data-entry="${one("#own").dataset.ownEntry}"]`)) row.classList.add("yours");
}

markOwnRow();
keepCurrent("#night", () => update(ORGANISERS_PARTS).then(markOwnRow), ANYWAY_MS);
follow(
  "me",
  onDemand(async () => {
    await settle();
    // As a game starts, the whole room is already asking for its tables.
    if ("answering" in document.body.dataset) return;
    await update([...ORGANISERS_PARTS, "#own"]);
    markOwnRow();
  }),
);
