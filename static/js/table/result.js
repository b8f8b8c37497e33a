/** The result that covers the table between rounds and at the end. The server's templates draw it. */

/** @import { Frame } from "./frame.js" */

import { all, one } from "../dom.js";
import { onDemand, redraw } from "../parts.js";
import { speak } from "./commentary.js";
import { drawCompany } from "./company.js";

const curtain = one("#curtain");

/** @type {Frame} */
let latest;

const fetchResult = onDemand(async () => {
  if (!isStale(latest)) return;
  await redraw(["#result", "#sheet"]);
  if (isStale(latest)) throw new Error("The page came from ahead of the socket");
  drawResult(latest);
});

/** @param {Frame} frame */
export function drawResult(frame) {
  latest = frame;
  if (isStale(frame)) fetchResult();
  drawCompany(frame);
  setCurtain(frame.phase !== "playing" && !isStale(frame));
  const ended = frame.phase === "finished" || frame.phase === "abandoned";
  for (const control of all("[data-while-playing]")) control.hidden = ended;
}

/** @param {Frame} frame */
function isStale({ caughtUp, phase, view }) {
  if (!caughtUp) return false;
  if (one("#sheet").dataset.names !== view.seats.map(({ name }) => `${name}/`).join("")) return true;
  if (phase === "playing") return all("#sheet tbody tr").length !== view.scores.length;
  return one("#result").dataset.shows !== `${phase} ${view.round}`;
}

/** @param {boolean} down */
function setCurtain(down) {
  for (const covered of all("#hand, .actions button")) covered.inert = down;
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
