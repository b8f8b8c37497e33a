/** The other people: who is away, who is ready, and what they say. */

/** @import { Frame, StartedView } from "./frame.js" */
/** @import { Said, SeatEntry } from "./types.js" */

import { all, one, setText, setUsable } from "../site/dom.js";
import { notify } from "./notices.js";
import { seatAt } from "./seats.js";
import { speak } from "./speech.js";
import { and } from "./words.js";

const SAID_MS = 4000;
const TIMED_OUT = "Time ran out, so a bot moved for you. Miss the next turn too, and you will be away.";
/** @type {number[]} */
const timers = [];

/** @param {Frame} frame */
export function drawCompany({ view }) {
  const you = view.you === null ? null : view.seats[view.you];
  const going = view.phase === "playing" || view.phase === "scored";
  /** @param {(seat: SeatEntry) => boolean} test */
  const others = (test) => view.seats.filter((seat) => seat !== you && !seat.bot && test(seat)).map(({ name }) => name);

  for (const prompt of all("#away")) {
    prompt.hidden = !(going && you?.away);
    setText(one("span", prompt), awayText(view));
  }
  for (const prompt of all("[data-stalling]")) {
    setText(one("bdi", prompt), view.seats[Number(prompt.dataset.stalling)].name);
    prompt.hidden = !(going && view.stalling.includes(Number(prompt.dataset.stalling)));
  }
  for (const row of all("[data-standing]")) {
    row.classList.toggle("ready", view.seats[Number(row.dataset.standing)].ready);
  }
  setUsable(document.querySelector("#next"), !you?.ready);

  const [keen, awaited] = [others((seat) => seat.ready), others((seat) => !seat.ready && !seat.away)];
  const waiting = awaited.length > 0 ? `Waiting for ${and.format(awaited)}.` : "";
  const rematch = keen.length > 0 ? `${and.format(keen)} asked for a rematch.` : "";
  for (const line of all("#readiness")) setText(line, going ? waiting : rematch);
}

/** @param {StartedView} view */
function awayText({ seats, you }) {
  const movesToForfeit = seats[you ?? 0].moves_to_forfeit;
  if (seats.some((seat, position) => position !== you && !seat.bot && !seat.away)) {
    const moves = movesToForfeit === 1 ? "move" : "moves";
    const warning = movesToForfeit === null ? "" : ` After ${movesToForfeit} more ${moves} you forfeit.`;
    return `You are away, and a bot is playing for you.${warning}`;
  }
  return `You are away, and the table is waiting.${movesToForfeit === null ? "" : " After ten minutes you forfeit."}`;
}

/**
 * @param {StartedView} before
 * @param {StartedView} view
 */
export function noteChanges(before, view) {
  if (view.phase !== "playing" && view.phase !== "scored") return;
  view.seats.forEach((seat, position) => {
    const was = before.seats[position];
    if (position === view.you) {
      if (seat.away && !was.away) speak(`${awayText(view)} To return, press “I'm back”, or B.`);
      if (!seat.away && seat.timeouts > was.timeouts) notify(TIMED_OUT);
    } else if (seat.left !== was.left || seat.away !== was.away) {
      speak(`${seat.name} ${seat.left ? "has left" : seat.away ? "is away" : "is back"}.`);
    } else if (view.you !== null && view.stalling.includes(position) && !before.stalling.includes(position)) {
      speak(`${seat.name} has kept the table waiting for two minutes, and you may mark them as away.`);
    }
  });
}

/**
 * @param {Said} said
 * @param {string} name
 */
export function showPhrase({ seat, text }, name) {
  const bubble = Object.assign(one(".said", seatAt(seat)), { textContent: text, hidden: false });
  speak(`${name} said: ${text}`);
  clearTimeout(timers[seat]);
  timers[seat] = setTimeout(() => {
    bubble.hidden = true;
  }, SAID_MS);
}
