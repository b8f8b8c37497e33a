/** The television. It watches as a spectator, and opens no personal socket. */

/** @import { Frame } from "../table/frame.js" */
/** @import { Message, View } from "../table/types.js" */

import { Connection } from "../site/connection.js";
import { all, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { startAgain } from "../site/leaving.js";
import { onDemand, redraw } from "../site/parts.js";
import { keepAwake } from "../table/awake.js";
import { started } from "../table/frame.js";
import { drawGrid, gatherCards } from "../table/grid.js";
import { Playback } from "../table/playback.js";
import { readinessInWords } from "../table/readiness.js";
import { markOf } from "../table/standing.js";
import { cardsInWords, dueInWords } from "../table/words.js";

const BEAT_MS = 500;

/** @type {View} */
const first = JSON.parse(one("#first-view").textContent ?? "");
const isWaiting = first.phase === "waiting";
const playback = isWaiting ? null : new Playback(started(first), () => BEAT_MS, draw, gatherCards);
/** What the server's parts were last asked to show. */
let asked = "";

const refresh = onDemand(async () => {
  await redraw(["#heading", "#players", ...(isWaiting ? ["#door"] : [])]);
  if (playback) drawPlayers(playback.frame);
  follow();
});

function follow() {
  const { next } = one("#heading").dataset;
  if (next) location.replace(next);
}

/** @param {View} view */
function keepPartsCurrent({ phase, round, rules, seats }) {
  const news = JSON.stringify([phase, round, rules, seats.map((seat) => seat && [seat.name, seat.face, seat.ready])]);
  if (asked && news !== asked) refresh();
  asked = news;
}

/** @param {Frame} frame */
function drawPlayers(frame) {
  const isPlaying = frame.phase === "playing";
  for (const row of all("[data-seat]")) {
    const position = Number(row.dataset.seat);
    row.classList.toggle("to-move", isPlaying && frame.turn === position);
    if (isPlaying) setText(one(".holds", row), holdingOf(frame, position));
  }
  const due = frame.turn === null ? "" : dueInWords(frame, frame.turn);
  setText(one("#status"), isPlaying ? due : readinessInWords(frame.view));
}

/**
 * @param {Frame} frame
 * @param {number} position
 */
function holdingOf(frame, position) {
  const note = frame.hasJustPassed(position) ? gettext("Passed") : markOf(frame, position)?.short;
  return [cardsInWords(frame.counts[position]), note].filter(Boolean).join(" · ");
}

/** @param {Message} message */
function receive(message) {
  if (message.type !== "view") return;
  if (isWaiting !== (message.phase === "waiting")) startAgain();
  else if (playback) playback.receive(started(message));
  else keepPartsCurrent(message);
}

/** @param {Frame} frame */
function draw(frame) {
  drawGrid(frame);
  drawPlayers(frame);
  keepAwake(frame);
  if (frame.caughtUp) keepPartsCurrent(frame.view);
}

follow();
keepPartsCurrent(first);
if (playback) draw(playback.frame);
new Connection(one("main").dataset.socket ?? "", receive);
