/** The waiting room. */

/** @import { Message } from "./types.js" */

import { goToTheTable } from "../site/calling.js";
import { Connection } from "../site/connection.js";
import { all, one, setText } from "../site/dom.js";
import { updateChoice, watchChoice } from "../site/picker.js";
import "../site/invitation.js";
import { gettext } from "../site/language.js";
import { startAgain } from "../site/leaving.js";
import { onDemand, PATIENCE_MS, pageIn, swap } from "../site/parts.js";
import { noteOpened, passOn } from "./channel.js";
import { nameOf } from "./names.js";

const { url = "", you, role } = one("#room").dataset;
/** Only the host has it. */
const choice = /** @type {HTMLFormElement | null} */ (document.querySelector("#choice"));
/** How many changes the host has made, how many the server has, and which of them last chose the number of players. */
const changes = { made: 0, saved: 0, toPlayers: 0 };
/** The id of a Start button that was pressed before they were all saved. */
let starting = "";

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
function save(form, signal) {
  const body = new FormData(form);
  // A friend may have added a seat since the form was drawn, so its number counts only if the host has just chosen it.
  if (changes.toPlayers <= changes.saved) body.set("keep_seats", "yes");
  return fetch(form.action, { method: "POST", body, signal });
}

const refresh = onDemand(async () => {
  const [made, signal] = [changes.made, AbortSignal.timeout(PATIENCE_MS)];
  const saving = choice && made > changes.saved && save(choice, signal);
  const page = await pageIn(await (saving || fetch(url, { cache: "no-store", signal })));
  changes.saved = made;
  const before = termsInWords();
  swap(["#headline", "#seats", "#room-help", "#room-people", ...(choice ? [] : ["#game"])], page);
  one("#share").dataset.title = one("#share", page).dataset.title;
  if (termsInWords() !== before) setText(one("#new-terms"), termsInWords());
  if (!choice || made < changes.made) return;
  updateChoice(choice, page);
  const refusals = all(".messages .error", page);
  one("#faults").append(...refusals);
  if (starting && refusals.length === 0) document.getElementById(starting)?.click();
  starting = "";
});

const termsInWords = () => one("#headline").textContent?.replace(/\s+/g, " ").trim() ?? "";

// A refused form comes back at its own address, which a reload would post to again.
history.replaceState(null, "", url);

/** @type {Connection<Message, never>} */
const connection = new Connection(`/ws${url}`, receive, { onOpen: () => noteOpened(connection) });

/** @param {Message} message */
function receive(message) {
  passOn(message);
  if (message.type !== "view") return;
  const isHost = message.you !== null && Boolean(message.seats[message.you]?.host);
  if (message.phase === "playing" && message.you !== null) goToTheTable(() => startAgain());
  else if (message.phase !== "waiting" || String(message.you ?? "") !== you || isHost !== (role === "host"))
    startAgain();
  else refresh();
  const names = message.seats
    .filter((seat) => seat !== null)
    .map((seat) => (seat.host ? gettext("%(name)s, the host", { name: nameOf(seat) }) : nameOf(seat)));
  // Translators: What stands between the items of a list when they may hold commas.
  const between = gettext("; ");
  setText(one("#present"), gettext("At the table: %(names)s.", { names: names.join(between) }));
}

if (choice) {
  watchChoice(choice, (field) => {
    changes.made++;
    if (field === "players") changes.toPlayers = changes.made;
    refresh();
  });
  one("#act").addEventListener("submit", (event) => {
    if (!event.submitter?.id.startsWith("start") || (choice.reportValidity() && changes.made === changes.saved)) return;
    event.preventDefault();
    event.stopPropagation();
    starting = choice.matches(":valid") ? event.submitter.id : "";
  });
}
