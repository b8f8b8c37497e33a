/** A table's chat, in its waiting room and behind "Say". Everything typed is shown as text. */

/** @import { Message, View } from "../table/types.js" */

import { all, make, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { hear, send } from "../table/channel.js";
import { nameOf } from "../table/names.js";

/** @typedef {{type: "chatted", seat: number, text: string}} Chatted */

const SHOWN_MS = 6000;
const MAX_LINES = 200;

const [chat, log, unsent] = [one("#chat"), one("#lines"), one("#unsent")];
const input = /** @type {HTMLInputElement} */ (one("#line"));
const dialog = chat.closest("dialog");
const latest = Object.assign(make("p", "", "notice latest-line"), { hidden: true, ariaHidden: "true" });
const announcer = Object.assign(make("p", "", "unseen"), { role: "status" });
const readMark = `chat read ${chat.dataset.table}`;

/** @type {View} */
let view;
/** What was sent and has not come back yet. It goes back into the box if it is refused. */
let pending = "";
let timer = 0;

/** The lines that come between a socket's opening and its first pong were said earlier. */
const isRepeating = () => log.ariaBusy !== "false";

/** @param {Message | Chatted | {type: "opened"}} message */
function receive(message) {
  if (message.type === "opened") {
    log.replaceChildren();
    log.ariaBusy = "true";
    send({ type: "ping" });
    if (pending) giveBack(gettext("The link dropped, so that may not have been sent."));
  } else if (message.type === "view") {
    view = message;
    for (const line of all("li", log)) {
      if (view.seats[Number(line.dataset.colour)]?.called.code === "deleted") line.remove();
    }
    for (const panel of all("#room-chat")) panel.hidden = view.listed || view.seats.filter(Boolean).length < 2;
  } else if (message.type === "pong") {
    log.ariaBusy = "false";
  } else if (message.type === "chatted") {
    show(message);
  } else if (message.type === "refused" && pending) {
    giveBack(message.message);
  }
}

/** @param {Chatted} line */
function show({ seat, text }) {
  const [isYours, entry] = [seat === view.you, view.seats[seat]];
  const name = isYours ? gettext("You") : entry ? nameOf(entry) : "";
  const item = make("li", "", isYours ? "yours" : "");
  item.dataset.colour = String(seat);
  item.append(make("b", ""), " ", make("span", text));
  one("b", item).append(make("bdi", name));
  one("span", item).dir = "auto";
  log.append(item);
  if (log.children.length > MAX_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
  if (isYours) pending = "";
  if (!isRepeating() && !isYours) announce(item, gettext("%(name)s said: %(text)s", { name, text }));
  noteUnread(isYours || Boolean(dialog?.open));
}

/**
 * @param {HTMLElement} item
 * @param {string} sentence
 */
function announce(item, sentence) {
  setText(dialog?.open ? one("#new-line") : announcer, sentence);
  if (dialog?.open || document.activeElement === input) return;
  latest.replaceChildren(...item.cloneNode(true).childNodes);
  latest.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => Object.assign(latest, { hidden: true }), SHOWN_MS);
}

/** @param {boolean} isRead The browser keeps the last lines' lengths, and none of their words. */
function noteUnread(isRead) {
  const mark = String(
    all("span", log)
      .slice(-3)
      .map((line) => line.textContent?.length),
  );
  if (isRead && dialog && !isRepeating()) localStorage.setItem(readMark, mark);
  const isUnread = !isRead && mark !== (localStorage.getItem(readMark) ?? "");
  document.body.classList.toggle("has-unread", isUnread);
}

/** @param {string} why */
function giveBack(why) {
  input.value ||= pending;
  pending = "";
  setText(unsent, why);
}

one("form", chat).addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  [pending, input.value] = [input.value.trim(), ""];
  setText(unsent, "");
  if (pending && !send({ type: "chat", text: pending })) giveBack(gettext("There is no link to the table."));
});

one("main").append(latest, announcer);
if (dialog) {
  new MutationObserver(() => {
    latest.hidden = true;
    log.scrollTop = log.scrollHeight;
    noteUnread(true);
  }).observe(dialog, { attributeFilter: ["open"] });
}
hear(receive);
