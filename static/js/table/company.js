/** The other people: who is away, who is ready, and what they say. */

/** @import { Frame } from "./frame.js" */
/** @import { Said, Seat } from "./types.js" */

import { all, one, setText, setUsable } from "../dom.js";
import { speak } from "./commentary.js";
import { seatAt } from "./seats.js";

const SAID_MS = 4000;
const and = new Intl.ListFormat("en-GB");
/** @type {number[]} */
const timers = [];

/** @param {Frame} frame */
export function drawCompany({ view }) {
  const you = view.you === null ? null : view.seats[view.you];
  const going = view.phase === "playing" || view.phase === "scored";
  /** @param {(seat: Seat) => boolean} test */
  const others = (test) => view.seats.filter((seat) => seat !== you && !seat.bot && test(seat)).map(({ name }) => name);

  for (const prompt of all("#away")) {
    prompt.hidden = !(going && you?.away);
    const anyone = others((seat) => !seat.away).length > 0;
    setText(one("span", prompt), `You are away. ${anyone ? "A bot is playing for you." : "The table is waiting."}`);
  }
  for (const prompt of all("[data-stalling]")) {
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
