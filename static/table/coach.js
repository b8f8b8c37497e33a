/** A coach, on a page that has a script for one, with a line for each of the player's first turns. */

/** @import { Frame } from "./frame.js" */

import { all } from "../site/dom.js";
import { PASS } from "./cards.js";
import { withCardsNamed } from "./speech.js";

/** @type {Record<string, {line: string, move: string | null}> | null} By the player's moves so far. */
const script = JSON.parse(document.querySelector("#coach-script")?.textContent ?? "null");

/** @param {Frame} frame */
function stepAt(frame) {
  if (!script || frame.legal.length === 0) return null;
  return script[frame.movesOf(frame.view.you).join(" ")] ?? script[frame.legal[0] === PASS ? "stuck" : "later"];
}

/** @param {Frame} frame */
export const coachsLine = (frame) => stepAt(frame)?.line;

/** @param {Frame} frame */
export const coachsCard = (frame) => stepAt(frame)?.move;

/**
 * A line stays up while the others play, so that there is time to read it.
 * @param {Frame} frame
 */
export function drawCoach(frame) {
  const line = coachsLine(frame);
  for (const coach of all("#coach")) {
    coach.classList.toggle("resting", !line);
    if (!line || coach.textContent === line) continue;
    const words = document.createElement("span");
    words.append(...withCardsNamed(line));
    coach.replaceChildren(words);
  }
}
