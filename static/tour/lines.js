/** What the cast say at the table: a greeting, and a word on a result. One speaks at a time, and no line twice. */

/** @import { Frame } from "../table/frame.js" */

import { one } from "../site/dom.js";
import { showPhrase } from "../table/company.js";
import { playback } from "../table/main.js";
import { isOn } from "../table/options.js";

/** @typedef {"greeting" | "round_won" | "round_lost" | "match_won" | "match_lost"} Moment */

/** @type {(Record<Moment, string> | null)[]} By seat. */
const lines = JSON.parse(one("#cast-lines").textContent ?? "");
const curtain = one("#curtain");
const { you, seats } = playback.frame.view;
/** In order of play, so that the opponent whom the match is about comes first. */
const cast = seats.map((_, step) => ((you ?? 0) + step) % seats.length).filter((seat) => lines[seat]);

const resultShown = () => (curtain.hidden ? "" : one("#result").dataset.shows);
/** A result that the page opened on is no news. */
let answered = resultShown();

/**
 * The first of these seats that has not yet said its line says it.
 * @param {number[]} speakers
 * @param {Moment} moment
 */
function say(speakers, moment) {
  const key = `said at ${location.pathname}`;
  const said = sessionStorage.getItem(key)?.split(" ") ?? [];
  const seat = speakers.find((each) => !said.includes(`${each}:${moment}`));
  const text = seat !== undefined && lines[seat]?.[moment];
  if (!text || isOn("mute_phrases")) return;
  sessionStorage.setItem(key, [...said, `${seat}:${moment}`].join(" "));
  const phrase = moment === "greeting" ? "hello" : "well_played";
  showPhrase({ type: "said", seat, phrase, text }, playback.frame);
}

/** @param {Frame} frame */
function greet(frame) {
  const hasMoved = frame.moves.some((_, index) => frame.mover(index) === you && frame.kindOf(index) !== "laid");
  if (frame.phase === "playing" && frame.view.round === 1 && !hasMoved) say(cast.slice(0, 1), "greeting");
}

/** @param {Frame} frame */
function remark({ view }) {
  const isOver = view.phase === "finished";
  const places = (isOver ? view.places : view.round_places) ?? [];
  const winner = places.indexOf(1);
  // No line would be true of a shared win.
  if (winner < 0 || winner !== places.lastIndexOf(1)) return;
  if (winner === you) say(cast, isOver ? "match_lost" : "round_lost");
  else say([winner], isOver ? "match_won" : "round_won");
}

// A result is fetched after its view has come, so the page is the only sign that the player can see it.
new MutationObserver(() => {
  if (answered === resultShown()) return;
  answered = resultShown();
  if (answered && playback.frame.view.phase !== "abandoned") remark(playback.frame);
}).observe(curtain, { attributeFilter: ["hidden"], childList: true, subtree: true });
greet(playback.frame);
