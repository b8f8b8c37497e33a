/** The table in words: the status line, the last turns, and what a screen reader says. */

/** @import { Frame } from "./frame.js" */

import { make, one, setText } from "../dom.js";
import { inWords, label, PASS } from "./cards.js";

const RECENT_TURNS = 6;
const NUMBERS = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"];
const title = document.title;

let yourTurn = false;

/**
 * @param {Frame} frame
 * @param {boolean} moved
 */
export function drawCommentary(frame, moved) {
  const [headline, detail] = statusOf(frame);
  setText(one("#status b"), headline);
  setText(one("#status span"), detail);
  setText(one("#round"), String(frame.view.round));
  one("#turns").replaceChildren(...recentTurns(frame));

  const [last, mover] = [frame.moves.at(-1), frame.mover(frame.moves.length - 1)];
  if (moved && last) speak(`${frame.nameOf(mover)} ${last === PASS ? "passed" : `played the ${inWords(last)}`}.`);
  if (frame.legal.length > 0 && !yourTurn) speak(`${headline} ${detail}`);
  yourTurn = frame.legal.length > 0;
  document.title = yourTurn ? "Your turn · Sevens" : title;
}

/** @param {string} sentence */
export function speak(sentence) {
  const log = one("#spoken");
  log.append(make("p", sentence));
  if (log.children.length > 2 * RECENT_TURNS) log.firstElementChild?.remove();
}

/**
 * @param {Frame} frame
 * @returns {[string, string]}
 */
function statusOf(frame) {
  const { legal, turn, view } = frame;
  if (legal[0] === PASS) return ["Your turn.", "No card fits, so pass."];
  if (legal.length > 0 && frame.moves.length === 0) return ["Your turn.", "Lead the 7♦."];
  if (legal.length > 0) return ["Your turn.", `${NUMBERS[legal.length - 1]} ${legal[1] ? "cards fit" : "card fits"}.`];
  if (frame.counts.includes(0)) return ["", `${frame.nameOf(frame.counts.indexOf(0))} went out.`];
  if (turn === null || turn === view.you) return ["", ""];
  return [view.you === null ? "You are watching." : "", `${frame.nameOf(turn)} to play…`];
}

/** @param {Frame} frame */
function recentTurns(frame) {
  return [...frame.moves.entries()]
    .slice(-RECENT_TURNS)
    .reverse()
    .map(([index, move]) => {
      const line = make("li", "");
      line.append(make("bdi", frame.nameOf(frame.mover(index)), "name"), move === PASS ? " " : " played ");
      line.append(make("b", move === PASS ? "passed" : label(move)));
      return line;
    });
}
