/** The result that covers the table between rounds and at the end. The server's templates draw it. */

/** @import { Frame } from "./frame.js" */

import { all, one } from "../dom.js";
import { onDemand, redraw } from "../parts.js";
import { drawCompany } from "./company.js";
import { showWinning } from "./moments.js";
import { speak } from "./speech.js";
import { scoreInWords } from "./words.js";

const curtain = one("#curtain");

/** @type {Frame} */
let latest;
/** A result that the page opened on is no news. */
let announced = curtain.hidden ? "" : one("#result").dataset.shows;

const fetchResult = onDemand(async () => {
  if (!isStale(latest)) return;
  const focused = document.activeElement;
  await redraw(["#result", "#sheet"]);
  if (isStale(latest)) throw new Error("The page came from ahead of the socket");
  drawResult(latest, focused);
});

/**
 * @param {Frame} frame
 * @param {Element | null} [focused] What had the focus, which must not be lost if that is now covered or gone.
 */
export function drawResult(frame, focused = document.activeElement) {
  latest = frame;
  if (isStale(frame)) fetchResult();
  drawCompany(frame);
  const ended = frame.phase === "finished" || frame.phase === "abandoned";
  for (const control of all("[data-while-playing]")) control.hidden = ended;

  const [down, wasDown] = [frame.phase !== "playing" && !isStale(frame), !curtain.hidden];
  curtain.hidden = !down;
  for (const covered of all("#hand, .actions button")) covered.inert = down;
  if (down) announce(frame);
  const isLost = focused && (!focused.isConnected || focused.closest("[hidden], [inert]"));
  if (isLost || (down && !wasDown))
    all(down ? "#result .primary" : "#hand")
      .at(0)
      ?.focus();
}

/** @param {Frame} frame */
function announce(frame) {
  const { shows = "" } = one("#result").dataset;
  if (shows === announced) return;
  announced = shows;
  const { you, places } = frame.view;
  speak(`${one("h2", curtain).textContent?.trim().replace(/\s+/g, " ").replace(/!$/, "")}. ${scoreInWords(frame)}`);
  if (you !== null && places?.[you] === 1) showWinning();
}

/** @param {Frame} frame */
function isStale({ caughtUp, phase, view }) {
  if (!caughtUp) return false;
  if (one("#sheet").dataset.names !== view.seats.map(({ name }) => `${name}/`).join("")) return true;
  if (phase === "playing") return all("#sheet tbody tr").length !== view.scores.length;
  return one("#result").dataset.shows !== `${phase} ${view.round}`;
}
