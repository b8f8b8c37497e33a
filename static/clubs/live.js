/** The parts of a night that everyone sees. */

import { one, setText } from "../site/dom.js";
import { startAgain } from "../site/leaving.js";
import { fetchParts } from "./following.js";

const PARTS = ["#status", "#podium", "#tables", "#standings"];

/**
 * @param {string[]} [ownParts] These are not in the reading that the whole room shares.
 */
export async function update(ownParts = []) {
  const { url = "", live = "" } = one("#night").dataset;
  const before = one("#status").dataset.stage;
  await fetchParts([...PARTS, ...ownParts], ownParts.length > 0 ? url : live);
  if (one("#status").dataset.stage === before) return;
  // The page of a finished night is drawn with no way to join it.
  if (before === "over") startAgain();
  else setText(one("#news"), one("#status").textContent ?? "");
}
