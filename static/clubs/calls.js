/** On every page of a club's member: says who is waiting to play, and goes to the member's table at a night. */

import { callToTheTable, goToTheTable, notifyIfHidden } from "../site/calling.js";
import { returnFocus } from "../site/calls.js";
import { Connection } from "../site/connection.js";
import { all, onClick, one } from "../site/dom.js";

/** @typedef {{code: string, text: string, action: string}} Waiting */
/** @typedef {{code: string, night: string, number: number}} Table The link and the number are its night's. */
/** @typedef {{type: "calls", entries: number[], table: Table | null, waiting: Waiting[]}} Calls */

/** The latest table of a night that this browser has been at. It is not taken there twice, so it can look around. */
const VISITED = "night's table";

const bar = one("#club-calls");
let [heard, calledTo] = ["", ""];

/** @param {Calls | {type: "pong"}} message */
function hear(message) {
  if (message.type !== "calls") return;
  showWaiting(message.waiting);
  const own = JSON.stringify([message.entries, message.table]);
  if (message.table && follow(message.table)) return;
  if (heard && own !== heard) document.dispatchEvent(new Event("own-night-changed"));
  heard = own;
}

/**
 * Says whether the page is leaving.
 * @param {Table} table
 */
function follow({ code, night, number }) {
  if (location.pathname.includes(code)) localStorage.setItem(VISITED, code);
  if (localStorage.getItem(VISITED) === code || calledTo === code) return false;
  calledTo = code;
  if (bar.dataset.night === String(number)) {
    goToTheTable(() => location.assign(`${night}table/`));
    return !document.hidden;
  }
  // Any other page may be in use, so it only calls.
  callToTheTable();
  import("../lobby/calls.js").then(({ catchUp }) => catchUp()).catch(() => {});
  return false;
}

/** @param {Waiting[]} rooms */
function showWaiting(rooms) {
  const room = rooms.find(({ code }) => !(sessionStorage.getItem(code) || location.pathname.includes(code)));
  // Only a match with other people has phrases.
  if (!room || all("#phrases").length > 0) return bar.replaceChildren();
  if (bar.firstElementChild?.id !== `call-${room.code}`) {
    bar.replaceChildren(/** @type {HTMLTemplateElement} */ (one("#club-call")).content.cloneNode(true));
    one("form", bar).id = `call-${room.code}`;
    notifyIfHidden(room.text);
  }
  // The club's own page says it already, beside a button that must not move.
  bar.hidden = room.action === `${location.pathname}play/`;
  one("form", bar).setAttribute("action", room.action);
  one(".who-waits", bar).textContent = room.text;
  one(".not-now", bar).dataset.code = room.code;
}

onClick(".not-now", ({ dataset }) => {
  sessionStorage.setItem(dataset.code ?? "", "declined");
  bar.replaceChildren();
  returnFocus();
});

new Connection("/ws/clubs/", hear, { isAside: true });
