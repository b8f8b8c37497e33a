/** The status line, the last turns, and the news of each turn for those who listen. */

/** @import { Frame } from "./frame.js" */

import { all, make, one, setText } from "../dom.js";
import { label, PASS } from "./cards.js";
import { coachsLine } from "./coach.js";
import { sound } from "./sounds.js";
import { speak, withSuitsNamed } from "./speech.js";
import { moveInWords, statusOf } from "./words.js";

const RECENT_TURNS = 6;
const title = document.title;

/** A turn is announced once, however often a dropped link or a refusal lights the hand again. */
let announced = "";
let listed = "";

/**
 * @param {Frame} frame
 * @param {boolean} moved
 */
export function drawCommentary(frame, moved) {
  const [headline, detail] = statusOf(frame);
  const status = one("#status");
  // New elements, because old ones would be seen to slide as the line's length changed.
  if (status.textContent !== `${headline} ${detail}`) {
    status.replaceChildren(make("b", headline), " ", ...withSuitsNamed(detail));
  }
  for (const round of all("#round")) setText(round, String(frame.view.round));
  if (listed !== frame.position) one("#turns").replaceChildren(...recentTurns(frame));
  listed = frame.position;
  setText(one("title"), frame.legal.length > 0 ? "Your turn · Sevens" : title);

  if (moved) speak(moveInWords(frame, frame.moves.length - 1));
  if (frame.legal.length > 0 && announced !== frame.position) {
    announced = frame.position;
    speak(`${headline} ${coachsLine(frame) ?? detail}`);
    sound("turn");
  } else if (moved && frame.moves.length <= frame.view.moves.length) {
    announced = "";
  }
}

/** @param {Frame} frame */
function recentTurns(frame) {
  return [...frame.moves.entries()]
    .slice(-RECENT_TURNS)
    .reverse()
    .map(([index, move]) => {
      const [line, what] = [make("li", ""), make("b", "")];
      what.append(...withSuitsNamed(move === PASS ? "passed" : label(move)));
      line.append(make("bdi", frame.nameOf(frame.mover(index)), "name"), move === PASS ? " " : " played ", what);
      return line;
    });
}
