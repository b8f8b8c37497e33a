/** The result that covers the table between rounds and at the end. The server's templates draw it. */

/** @import { Frame } from "./frame.js" */

import { all, one } from "../site/dom.js";
import { onDemand, pause, redraw } from "../site/parts.js";
import { drawAutoplay } from "./autoplay.js";
import { drawCompany } from "./company.js";
import { focusOnWhatIsNext, keepFocus } from "./focus.js";
import { drawLastRound } from "./last-round.js";
import { showWinning } from "./moments.js";
import { speak } from "./speech.js";
import { scoreInWords } from "./words.js";

const curtain = one("#curtain");
const partsUrl = new URL(location.href);
partsUrl.searchParams.set("parts", "yes");

/** @type {Frame} */
let latest;
/** @type {string | undefined} A result that the page opened on is no news. */
let announced;

const fetchResult = onDemand(async () => {
  if (!isStale(latest)) return;
  await redraw(["#result", "#sheet", "#terms", "#rule-lines"], partsUrl.href);
  // The page came from ahead of the socket.
  if (isStale(latest)) return void pause(1000).then(() => drawResult(latest));
  if (curtain.hidden && latest.phase !== "playing" && !document.hidden) await layOutUnseen();
  drawResult(latest);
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

/** @param {Frame} frame */
export function drawResult(frame) {
  latest = frame;
  announced ??= newsOf(frame);
  if (isStale(frame)) fetchResult();
  drawCompany(frame);
  drawLastRound(frame);
  if (frame.hasEnded) document.body.classList.remove("in-company");
  for (const control of all("[data-while-playing]")) control.hidden = frame.hasEnded;
  if (curtain.classList.contains("unseen-yet")) return;

  const [down, wasDown] = [frame.phase !== "playing" && !isStale(frame), !curtain.hidden];
  curtain.hidden = !down;
  for (const covered of all("#hand, .actions button")) covered.inert = down;
  drawAutoplay(frame);
  // The next deal may come before a result could be shown, and the score is still news.
  if (frame.caughtUp && (down || frame.phase === "playing")) announce(frame);
  if (down && !wasDown) focusOnWhatIsNext();
  else keepFocus();
}

/** @param {Frame} frame */
const newsOf = ({ view, hasEnded }) => `${view.scores.length} ${hasEnded}`;

/** @param {Frame} frame */
function announce(frame) {
  if (announced === newsOf(frame)) return;
  announced = newsOf(frame);
  const shown = curtain.hidden ? [] : all("h2, .moral, .new-rating, #autoplay-offer span", curtain);
  // Each on its own, because a heading has no full stop to pause at.
  for (const { textContent } of shown) speak(textContent ?? "");
  speak(scoreInWords(frame));
  const { you, places } = frame.view;
  if (you !== null && places?.[you] === 1) showWinning();
}

/** @param {Frame} frame */
function isStale({ caughtUp, phase, view }) {
  if (!caughtUp) return false;
  const shows = [view.cut_short, ...view.seats.map(({ name }) => name), ""].join("/");
  if (one("#sheet").dataset.shows !== shows) return true;
  if (phase === "playing") return all("#sheet tbody tr").length !== view.scores.length;
  return one("#result").dataset.shows !== `${phase} ${view.round}`;
}
