/** Joins the table's parts: views come in and are played back; clicks go out as commands. */

/** @import { Frame } from "./frame.js" */
/** @import { Command, Message, Say, View } from "./types.js" */

import { Connection } from "../site/connection.js";
import { onClick, one, setUsable } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { startAgain } from "../site/leaving.js";
import "./board.js";
import { PASS } from "./cards.js";
import { noteOpened, passOn } from "./channel.js";
import { setClock } from "./clock.js";
import { noteChanges, noteRollCall, showPhrase } from "./company.js";
import "./dialogs.js";
import { ignoreDoubleClicks } from "./double-clicks.js";
import { drawTable } from "./drawing.js";
import { started } from "./frame.js";
import { gatherCards } from "./grid.js";
import { expectHint, receiveHint } from "./hint.js";
import { listenForKeys } from "./keys.js";
import { noteLastRound } from "./last-round.js";
import { skipMoments } from "./moments.js";
import { shake } from "./motion.js";
import { cardIn } from "./moves.js";
import { clearNotice, notify } from "./notices.js";
import { beat as chosenBeat, isOn, showLevel, watchOptions } from "./options.js";
import { askAboutPassing, callOf, isOnlyPass } from "./passing.js";
import { Playback } from "./playback.js";
import { whyNot } from "./words.js";

/** With a clock running, or a pass about to be made for you, catching up must take no more than two seconds. */
const MAX_BEAT_IN_COMPANY_MS = 500;

const first = started(JSON.parse(one("#first-view").textContent ?? ""));
const beat = () => (first.solo ? chosenBeat() : Math.min(chosenBeat(), MAX_BEAT_IN_COMPANY_MS));
export const playback = new Playback(first, beat, draw, gatherCards);
/** @type {Connection<Message, Command>} */
const connection = new Connection(one("#main").dataset.socket ?? "", receive, {
  onOpen: () => noteOpened(connection),
  onDrop: noteDrop,
  ping: { type: first.solo || first.slow ? "ping" : "roll_call" },
});

/** @param {Message} message */
function receive(message) {
  passOn(message);
  if (message.type === "view") {
    // The page is drawn from one seat's side.
    if (message.you !== first.you || message.removed !== first.removed) return startAgain();
    const view = started(message);
    showLevel(view.level);
    noteChanges(playback.frame.view, view);
    noteLastRound(playback.frame.view, view);
    setClock(view);
    playback.receive(view);
  } else if (message.type === "hint") {
    receiveHint(playback.frame, message);
  } else if (message.type === "said") {
    if (message.seat === first.you || !isOn("mute_phrases")) showPhrase(message, playback.frame);
  } else if (message.type === "pong" && message.offline) {
    if (noteRollCall(message.offline, playback.frame)) draw(playback.frame, false);
  } else if (message.type === "refused") {
    // If another window or the clock got there first, and the table shows it already, there is nothing to explain.
    if (forgetCommands() || message.code !== "stale") notify(message.message);
  }
}

function noteDrop() {
  if (showLevel(playback.frame.view.level)) notify(gettext("The link dropped, so the new level was not confirmed."));
  forgetCommands();
}

function forgetCommands() {
  showLevel(playback.frame.view.level);
  receiveHint(playback.frame, null);
  return playback.retract();
}

/**
 * @param {Frame} frame
 * @param {boolean} moved
 */
function draw(frame, moved) {
  // Until the socket is open a click would go nowhere, so nothing is lit.
  if (!connection.online) frame.legal = [];
  drawTable(frame, moved, beat());
}

/** @param {string} move */
export function play(move) {
  clearNotice();
  connection.send({ type: "move", move, version: playback.frame.view.version });
  playback.anticipate(move);
}

/** @param {View["level"]} level */
function askForLevel(level) {
  if (connection.online) return connection.send({ type: "level", level });
  showLevel(playback.frame.view.level);
  notify(gettext("There is no link to the table, so that has not changed."));
}

ignoreDoubleClicks();
onClick('[data-card], [data-state="lit"], #pass', (target) => {
  const { frame } = playback;
  if (!connection.online || frame.wentOut !== null) return;
  const card = target.dataset.card ?? target.dataset.slot;
  const move = card ?? callOf(frame);
  if (frame.coming && move === (cardIn(frame.coming) ?? PASS)) return;
  // A card that would go face down is only chosen, which face-down.js sees to.
  if (frame.way && frame.moveFor(move)) return;
  if (frame.legal.includes(move)) return card || isOnlyPass(frame) ? play(move) : askAboutPassing(frame);
  notify(whyNot(frame, move));
  shake(target);
});
onClick("#really-pass", () => play(callOf(playback.frame)));
onClick("#really-end", () => {
  if (connection.online) connection.send({ type: "last_round" });
  else notify(gettext("There is no link to the table, so the last round has not been called."));
});
onClick('#undo[aria-disabled="false"]', (button) => {
  connection.send({ type: "undo", version: playback.frame.view.version });
  setUsable(button, false);
});
onClick('#hint[aria-disabled="false"]', () => {
  connection.send({ type: "hint", version: playback.frame.view.version });
  expectHint(playback.frame);
});
onClick("#autoplay, #autoplay-offer button", () => {
  if (connection.online) connection.send({ type: "autoplay", on: !playback.frame.view.autoplay });
  else notify(gettext("There is no link to the table, so that has not changed."));
});
onClick("#away button", () => connection.send({ type: "back" }));
onClick("[data-phrase]", ({ dataset }) =>
  connection.send({ type: "say", phrase: /** @type {Say["phrase"]} */ (dataset.phrase) }),
);
onClick("[data-stalling] button", ({ parentElement }) =>
  connection.send({ type: "away", seat: Number(parentElement?.dataset.stalling) }),
);
onClick('#next:not([aria-disabled="true"])', () => connection.send({ type: "next", round: playback.frame.view.round }));

// On the way down, so that the click which ends a round does not also skip its ending.
one("#main").addEventListener("click", skip, { capture: true });
document.addEventListener("keydown", skip, { capture: true });

/** @param {Event} event */
function skip(event) {
  if (event instanceof KeyboardEvent && event.repeat) return;
  skipMoments();
  playback.stopLingering();
}

listenForKeys(() => playback.frame);
watchOptions(askForLevel, () => draw(playback.frame, false));
draw(playback.frame, false);
