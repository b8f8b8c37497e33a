/** The result that covers the table between rounds and at the end. The server's templates draw it. */

/** @import { Frame } from "./frame.js" */

import { all, one } from "../dom.js";
import { redraw } from "../parts.js";
import { speak } from "./commentary.js";

const RETRY_MS = 1000;
const curtain = one("#curtain");

/** @type {Frame} */
let latest;
let fetching = false;

/** @param {Frame} frame */
export function drawResult(frame) {
  latest = frame;
  const { view, phase } = frame;
  const sheetIsFresh = all("#sheet tbody tr").length === view.scores.length;
  if (frame.caughtUp && !(sheetIsFresh && (phase === "playing" || resultIsFresh(frame)))) fetchResult();
  setCurtain(phase !== "playing" && resultIsFresh(frame));
  for (const control of all("[data-while-playing]")) control.hidden = ["finished", "abandoned"].includes(phase);
}

async function fetchResult() {
  if (fetching) return;
  fetching = true;
  await redraw(["#result", "#sheet"]).catch((error) => console.warn(error));
  // The page may have failed to come, or have come from ahead of the socket.
  if (!resultIsFresh(latest)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  fetching = false;
  drawResult(latest);
}

/** @param {Frame} frame */
function resultIsFresh({ phase, view }) {
  return one("#result").dataset.shows === `${phase} ${view.round}`;
}

/** @param {boolean} down */
function setCurtain(down) {
  for (const covered of all("#hand, .actions")) covered.inert = down;
  if (curtain.hidden !== down) return;
  const hadFocus = curtain.contains(document.activeElement);
  curtain.hidden = !down;
  if (down) {
    speak(one("h2", curtain).textContent ?? "");
    all(".primary", curtain).at(0)?.focus();
  } else if (hadFocus) {
    one("#hand").focus();
  }
}
