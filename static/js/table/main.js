/** Joins the table's parts: views come in and are played back; clicks go out as commands. */

/** @import { Frame } from "./frame.js" */
/** @import { Message, View } from "./types.js" */

import { Connection } from "../connection.js";
import { onClick, one, setUsable } from "../dom.js";
import { startAgain } from "../leaving.js";
import { awaited, label, PASS } from "./cards.js";
import { drawClock, setClock } from "./clock.js";
import { drawCommentary } from "./commentary.js";
import { noteTimeOut, showPhrase } from "./company.js";
import { drawGrid, onGrid } from "./grid.js";
import { drawHand, inHand } from "./hand.js";
import { drawHint, expectHint, receiveHint } from "./hint.js";
import { flyFrom } from "./motion.js";
import { notify } from "./notices.js";
import { beat as chosenBeat, isOn, showLevel, watchOptions } from "./options.js";
import { Playback } from "./playback.js";
import { drawResult } from "./result.js";
import { drawSeats, seatAt } from "./seats.js";

const LONGEST_FLIGHT_MS = 420;
/** With a clock running, or a pass about to be made for you, catching up must take no more than two seconds. */
const LONGEST_BEAT_IN_COMPANY_MS = 500;

/** @type {View} */
const first = JSON.parse(one("#first-view").textContent ?? "");
const beat = () => (first.kind === "practice" ? chosenBeat() : Math.min(chosenBeat(), LONGEST_BEAT_IN_COMPANY_MS));
const playback = new Playback(first, beat, draw);
const connection = new Connection(one("#table").dataset.socket ?? "", receive, forgetCommands);
let autoPass = 0;

/** @param {Message} message */
function receive(message) {
  if (message.type === "view") {
    // The page is drawn from one seat's side.
    if (message.you !== first.you) return startAgain();
    showLevel(message.level);
    noteTimeOut(playback.frame.view, message);
    setClock(message);
    playback.receive(message);
  } else if (message.type === "hint") {
    receiveHint(playback.frame, message);
  } else if (message.type === "said") {
    if (message.seat === first.you || !isOn("mute_phrases")) showPhrase(message, playback.frame.nameOf(message.seat));
  } else if (message.type === "refused") {
    // Another window or the clock got there first, and the view that follows shows how.
    if (message.code !== "stale") notify(message.message);
    forgetCommands();
  }
}

function forgetCommands() {
  receiveHint(playback.frame, null);
  playback.retract();
}

/**
 * @param {Frame} frame
 * @param {boolean} moved
 */
function draw(frame, moved) {
  // Until the socket is open a click would go nowhere, so nothing is lit.
  if (!connection.online) frame.legal = [];
  const flight = Math.min(beat() * 0.8, LONGEST_FLIGHT_MS);
  const card = moved && frame.moves.at(-1) !== PASS ? frame.moves.at(-1) : undefined;
  const source = card && (inHand(card) ?? seatAt(frame.mover(frame.moves.length - 1))).getBoundingClientRect();
  drawGrid(frame);
  drawHand(frame, flight);
  drawHint(frame);
  drawSeats(frame);
  drawCommentary(frame, moved);
  drawResult(frame);
  drawClock(frame);
  if (card && source) flyFrom(onGrid(card), source, flight);
  setUsable(document.querySelector("#pass"), frame.legal.includes(PASS));
  setUsable(document.querySelector("#undo"), frame.legal.length > 0 && frame.view.can_undo);
  considerPassing();
}

function considerPassing() {
  clearTimeout(autoPass);
  if (isOn("auto_pass") && playback.frame.legal.includes(PASS)) autoPass = setTimeout(() => play(PASS), beat());
}

/** @param {string} move */
function play(move) {
  const { legal, down, view } = playback.frame;
  if (legal.includes(move)) {
    connection.send({ type: "move", move, version: view.version });
    playback.anticipate(move);
  } else if (legal.length > 0) {
    const needed = move === PASS ? null : awaited(move, down);
    notify(needed ? `The ${label(move)} needs the ${label(needed)} first.` : "You may not pass while you can play.");
  }
}

onClick('[data-card], [data-state="lit"], #pass', (target, event) => {
  // The bots can hand the turn back between the two halves of a double click.
  if (event.detail <= 1) play(target.dataset.card ?? target.dataset.slot ?? PASS);
});
// The same goes for a key that is held down.
one("#table").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

onClick('#undo[aria-disabled="false"]', (button) => {
  connection.send({ type: "undo", version: playback.frame.view.version });
  setUsable(button, false);
});
onClick('#hint[aria-disabled="false"]', () => {
  connection.send({ type: "hint", version: playback.frame.view.version });
  expectHint(playback.frame);
});
onClick("#away button", () => connection.send({ type: "back" }));
onClick("[data-phrase]", ({ dataset }) => connection.send({ type: "say", phrase: dataset.phrase }));
onClick("[data-stalling] button", ({ parentElement }) =>
  connection.send({ type: "away", seat: Number(parentElement?.dataset.stalling) }),
);
onClick("#next", () => connection.send({ type: "next", round: playback.frame.view.round }));

watchOptions(
  (level) => connection.send({ type: "level", level }),
  considerPassing,
  () => notify("Your options could not be saved, and will last only for this visit."),
);
draw(playback.frame, false);
