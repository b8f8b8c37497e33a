/** Draws a frame, and sets in motion whatever has changed since the last. */

/** @import { Frame } from "./frame.js" */

import { setUsable } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { sound } from "../site/sounds.js";
import { keepAwake } from "./awake.js";
import { isCard, label, tunnelsInWords } from "./cards.js";
import { drawClock } from "./clock.js";
import { drawCoach } from "./coach.js";
import { drawCommentary, speakMove } from "./commentary.js";
import { drawGrid, onGrid } from "./grid.js";
import { drawHand, inHand } from "./hand.js";
import { drawHint } from "./hint.js";
import { drawGoingOut, showDealing } from "./moments.js";
import { flyFrom } from "./motion.js";
import { DROP } from "./moves.js";
import { notify } from "./notices.js";
import { drawPassedOn } from "./passed-on.js";
import { drawPassing } from "./passing.js";
import { drawResult } from "./result.js";
import { drawSeats, seatAt } from "./seats.js";
import { speak } from "./speech.js";
import { moveInWords } from "./words.js";

const MAX_FLIGHT_MS = 420;

/** @type {((frame: Frame, flight: number | null) => void)[]} What only some games draw. A move comes with its flight. */
export const extras = [];

/** @type {Frame | undefined} */
let before;

/**
 * @param {Frame} frame
 * @param {boolean} moved
 * @param {number} beat
 */
export function drawTable(frame, moved, beat) {
  const flight = Math.min(beat * 0.8, MAX_FLIGHT_MS);
  const isNewRound = frame.view.round !== before?.view.round;
  const [held, wasDown] = [before?.hand ?? [], before?.down ?? []];
  const takenBack = isNewRound || moved ? [] : frame.hand.filter((card) => !held.includes(card));
  const shutOut = isNewRound ? [] : frame.shutOut.filter((card) => !before?.shutOut.includes(card));
  const played = moved ? frame.moves.slice(-1).find(isCard) : undefined;
  const source = played && (inHand(played) ?? seatAt(frame.mover(frame.moves.length - 1)));
  const from = source && flight > 0 ? source.getBoundingClientRect() : null;
  if (isNewRound && before) speak(gettext("Round %(number)s is dealt.", { number: frame.view.round }));
  const turnsTaken = [...frame.moves.keys()].filter((index) => frame.kindOf(index) !== "laid").length;
  const hasJustBegun = frame.phase === "playing" && turnsTaken < frame.counts.length;
  // Bots may have led before the page was open.
  if (!before && hasJustBegun) for (const index of frame.moves.keys()) speak(moveInWords(frame, index));
  for (const card of takenBack) speak(gettext("The %(card)s is back in your hand.", { card: label(card) }));
  if (moved) speakMove(frame);
  for (const news of tunnelsInWords(shutOut)) notify(`${news} ${gettext("That row goes on from its other end.")}`);
  before = frame;

  drawHand(frame, flight);
  // At the Instant pace the next move follows in the same task, so nobody would see this one.
  if (moved && beat === 0 && frame.moves.length < frame.view.moves.length) return;
  // A card that the player has discarded will never be played, so its slot is not lit for them.
  drawGrid({ ...frame, open: frame.open.filter((card) => !frame.moves.includes(`${DROP}:${card}`)) });
  drawHint(frame);
  drawSeats(frame);
  drawPassedOn(frame);
  drawCoach(frame);
  drawCommentary(frame);
  drawGoingOut(frame);
  drawResult(frame);
  drawClock(frame);
  drawPassing(frame);
  for (const draw of extras) draw(frame, moved ? flight : null);
  keepAwake(frame);
  setUsable(document.querySelector("#undo"), frame.legal.length > 0 && frame.view.can_undo);

  if (played) sound("card");
  if (played && from) flyFrom(onGrid(played), from, flight);
  for (const card of takenBack) {
    const button = inHand(card);
    if (button && wasDown.includes(card)) flyFrom(button, onGrid(card).getBoundingClientRect(), flight);
  }
  if (isNewRound && hasJustBegun) showDealing(beat);
}
