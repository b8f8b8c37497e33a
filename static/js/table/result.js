/** The result that covers the table between rounds and at the end. The server's templates draw it. */

/** @import { Frame } from "./frame.js" */

import { all, one } from "../dom.js";
import { onDemand, pause, redraw } from "../parts.js";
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
  if (curtain.hidden && latest.phase !== "playing" && !document.hidden) await layOutUnseen();
  drawResult(latest, focused?.isConnected ? document.activeElement : focused);
});

/** A part at a time, because all at once would keep a slow phone from answering for a tenth of a second. */
async function layOutUnseen() {
  const parts = all(".standing, .result-body > :not(ol), .result > :not(.result-body)", curtain);
  for (const part of parts) part.hidden = true;
  curtain.classList.add("unseen-yet");
  for (const part of parts) {
    await pause(0);
    part.hidden = false;
    part.getBoundingClientRect();
  }
  await pause(0);
  curtain.classList.remove("unseen-yet");
}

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

  if (curtain.classList.contains("unseen-yet")) return;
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
