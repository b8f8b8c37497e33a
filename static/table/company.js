/** The other people: who is away, who is ready, and what they say. */

/** @import { Frame, StartedView } from "./frame.js" */
/** @import { Said, SeatEntry } from "./types.js" */

import { all, one, setText, setUsable } from "../site/dom.js";
import { and, gettext, ngettext } from "../site/language.js";
import { nameOf } from "./names.js";
import { notify } from "./notices.js";
import { speak } from "./speech.js";

const SAID_MS = 4000;
const TIMED_OUT = gettext("Time ran out, so a bot moved for you. Miss the next turn too, and you will be away.");
/** @type {number[]} */
const timers = [];
/** @type {string[]} By seat. A result that is drawn afresh must still show them. */
const phrases = [];

/** @param {Frame} frame */
export function drawCompany({ view }) {
  const you = view.you === null ? null : view.seats[view.you];
  const going = view.phase === "playing" || view.phase === "scored";
  /** @param {(seat: SeatEntry) => boolean} test */
  const others = (test) => view.seats.filter((seat) => seat !== you && !seat.bot && test(seat)).map(nameOf);

  for (const prompt of all("#away")) {
    prompt.hidden = !(going && you?.away);
    setText(one("span", prompt), awayText(view));
  }
  for (const prompt of all("[data-stalling]")) {
    setText(one("bdi", prompt), nameOf(view.seats[Number(prompt.dataset.stalling)]));
    prompt.hidden = !(going && view.stalling.includes(Number(prompt.dataset.stalling)));
  }
  for (const row of all("[data-standing]")) {
    row.classList.toggle("ready", view.seats[Number(row.dataset.standing)].ready);
  }
  drawPhrases();
  setUsable(document.querySelector("#next"), !you?.ready);

  const listed = others((seat) => (going ? !seat.ready && !seat.away : seat.ready));
  const names = and.format(listed);
  const readiness = going
    ? gettext("Waiting for %(names)s.", { names })
    : ngettext("%(names)s asked for a rematch.", "%(names)s asked for a rematch.", listed.length, { names });
  for (const line of all("#readiness")) setText(line, listed.length > 0 ? readiness : "");
}

/** @param {StartedView} view */
function awayText({ seats, you }) {
  const moves = seats[you ?? 0].moves_to_forfeit;
  const [state, warning] = seats.some((seat, position) => position !== you && !seat.bot && !seat.away)
    ? [
        gettext("You are away, and a bot is playing for you."),
        ngettext("After %(count)s more move you forfeit.", "After %(count)s more moves you forfeit.", moves ?? 0),
      ]
    : [gettext("You are away, and the table is waiting."), gettext("After ten minutes you forfeit.")];
  return moves === null ? state : `${state} ${warning}`;
}

/**
 * @param {StartedView} before
 * @param {StartedView} view
 */
export function noteChanges(before, view) {
  if (view.phase !== "playing" && view.phase !== "scored") return;
  view.seats.forEach((seat, position) => {
    const [was, name] = [before.seats[position], nameOf(seat)];
    if (position === view.you) {
      if (seat.away && !was.away) speak([awayText(view), gettext("To return, press “I'm back”, or B.")].join(" "));
      if (!seat.away && seat.timeouts > was.timeouts) notify(TIMED_OUT);
    } else if (seat.left !== was.left || seat.away !== was.away) {
      if (seat.left) speak(gettext("%(name)s has left.", { name }));
      else speak(seat.away ? gettext("%(name)s is away.", { name }) : gettext("%(name)s is back.", { name }));
    } else if (view.you !== null && view.stalling.includes(position) && !before.stalling.includes(position)) {
      speak(gettext("%(name)s has kept the table waiting for two minutes, and you may mark them as away.", { name }));
    }
  });
}

/**
 * @param {Said} said
 * @param {Frame} frame
 */
export function showPhrase({ seat, text }, { view }) {
  phrases[seat] = text;
  drawPhrases();
  const values = { name: nameOf(view.seats[seat]), text };
  speak(seat === view.you ? gettext("You said: %(text)s", values) : gettext("%(name)s said: %(text)s", values));
  clearTimeout(timers[seat]);
  timers[seat] = setTimeout(() => {
    phrases[seat] = "";
    drawPhrases();
  }, SAID_MS);
}

function drawPhrases() {
  for (const bubble of all("[data-said]")) {
    const text = phrases[Number(bubble.dataset.said)] ?? "";
    setText(bubble, text);
    bubble.hidden = !text;
  }
}
