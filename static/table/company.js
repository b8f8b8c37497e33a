/** The other people: who is away, who is ready, and what they say. */

/** @import { Frame, StartedView } from "./frame.js" */
/** @import { Said } from "./types.js" */

import { all, one, setText, setUsable } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { onDemand, redraw } from "../site/parts.js";
import { nameOf } from "./names.js";
import { isOffline, noteOffline } from "./offline.js";
import { readinessInWords } from "./readiness.js";
import { speak } from "./speech.js";
import { warningFor } from "./warnings.js";

const SAID_MS = 4000;
const REACTIONS = ["laugh", "wow", "ouch", "hmm", "phew", "grr"];
/** @type {number[]} */
const timers = [];
/** @type {(Said | null)[]} By seat. A result that is drawn afresh must still show them. */
const phrases = [];
/** Only the server knows whether it started or was called off. It sends a spectator who has asked on to its room. */
const askAfterRematch = onDemand(() => redraw(["#missed-rematch"]));

/** @param {Frame} frame */
export function drawCompany({ view }) {
  const you = view.you === null ? null : view.seats[view.you];
  const going = view.phase === "playing" || view.phase === "scored";

  for (const prompt of all("#away")) {
    const warning = going ? warningFor(view) : "";
    prompt.hidden = !warning;
    setText(one("span", prompt), warning);
    one("button", prompt).hidden = !you?.away;
  }
  for (const prompt of all("[data-stalling]")) {
    setText(one("bdi", prompt), nameOf(view.seats[Number(prompt.dataset.stalling)]));
    prompt.hidden = !(going && view.stalling.includes(Number(prompt.dataset.stalling)));
  }
  for (const row of all("[data-standing]")) {
    row.classList.toggle("ready", view.seats[Number(row.dataset.standing)].ready);
    row.classList.toggle("offline", isOffline(Number(row.dataset.standing)));
  }
  drawPhrases();
  setUsable(document.querySelector("#next"), !you?.ready);
  for (const line of all("#readiness")) setText(line, readinessInWords(view));
}

/**
 * @param {StartedView} before
 * @param {StartedView} view
 */
export function noteChanges(before, view) {
  const isWanted = (/** @type {StartedView} */ { seats }) => seats.some((seat) => seat.ready);
  if (before.phase === "finished" && isWanted(before) && !isWanted(view)) askAfterRematch();
  if (view.phase !== "playing" && view.phase !== "scored") return;
  view.seats.forEach((seat, position) => {
    const [was, name] = [before.seats[position], nameOf(seat)];
    if (position === view.you) {
      if (seat.away && !was.away) speak([warningFor(view), gettext("To return, press “I'm back”, or B.")].join(" "));
      if (!seat.away && seat.timeouts > was.timeouts) speak(warningFor(view));
    } else if (seat.left !== was.left || seat.away !== was.away) {
      if (seat.left) speak(gettext("%(name)s has left.", { name }));
      else speak(seat.away ? gettext("%(name)s is away.", { name }) : gettext("%(name)s is back.", { name }));
    } else if (view.you !== null && view.stalling.includes(position) && !before.stalling.includes(position)) {
      speak(gettext("%(name)s has kept the table waiting for two minutes, and you may mark them as away.", { name }));
    }
  });
}

/**
 * Says whether anybody has lost their connection or has come back.
 * @param {number[]} offline
 * @param {Frame} frame
 */
export function noteRollCall(offline, { view, hasEnded }) {
  // Nobody has lost anything by closing a match that is over.
  const changed = noteOffline(hasEnded ? [] : offline, view);
  for (const seat of hasEnded ? [] : changed) {
    const name = nameOf(view.seats[seat]);
    speak(isOffline(seat) ? gettext("%(name)s is offline.", { name }) : gettext("%(name)s is back.", { name }));
  }
  return changed.length > 0;
}

/**
 * @param {Said} said
 * @param {Frame} frame
 */
export function showPhrase(said, { view }) {
  const { seat, text } = said;
  phrases[seat] = said;
  drawPhrases();
  const values = { name: nameOf(view.seats[seat]), text };
  speak(seat === view.you ? gettext("You said: %(text)s", values) : gettext("%(name)s said: %(text)s", values));
  clearTimeout(timers[seat]);
  timers[seat] = setTimeout(() => {
    phrases[seat] = null;
    drawPhrases();
  }, SAID_MS);
}

function drawPhrases() {
  for (const bubble of all("[data-said]")) {
    const text = phrases[Number(bubble.dataset.said)]?.text ?? "";
    setText(bubble, text);
    bubble.hidden = !text;
  }
  for (const face of document.querySelectorAll(":is(.seat, .standing) .avatar")) {
    showFeeling(face, phrases[Number(face.getAttribute("data-colour"))]?.phrase ?? "");
  }
}

/**
 * A reaction's face is laid over the speaker's own.
 * @param {Element} face
 * @param {string} phrase
 */
function showFeeling(face, phrase) {
  const [own, feeling] = face.children;
  const wanted = REACTIONS.includes(phrase) ? own.getAttribute("href")?.replace(/#.*/, `#${phrase}`) : undefined;
  if (feeling?.getAttribute("href") === wanted) return;
  feeling?.remove();
  face.classList.toggle("feeling", Boolean(wanted));
  if (wanted) face.appendChild(/** @type {Element} */ (own.cloneNode())).setAttribute("href", wanted);
}
