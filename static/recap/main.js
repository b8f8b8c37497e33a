/** Shows what has happened at a slow table since its player last looked, and tells the server what they have seen. */

/** @import { Message, View } from "../table/types.js" */

import { onClick, one } from "../site/dom.js";
import { onDemand, redraw } from "../site/parts.js";
import { hear, send } from "../table/channel.js";

const JUST_STARTED_SECONDS = 20;

const dialog = /** @type {HTMLDialogElement} */ (one("#recap"));
const { url = "" } = dialog.dataset;

/** @type {View} */
let view = JSON.parse(one("#first-view").textContent ?? "");
/** Whether the table has moved on in a way that the page could not show: out of sight, or into a new round. */
let hasMissed = false;
/** Whether a fetch may open the dialog. One that only brings it up to date may not, as it can be closed meanwhile. */
let mayOpen = true;

const hasEnded = () => view.phase === "finished" || view.phase === "abandoned";

/** @param {Record<string, unknown>} seen */
function noteSeen(seen) {
  const token = /** @type {HTMLInputElement} */ (one("[name=csrfmiddlewaretoken]")).value;
  const body = new URLSearchParams({ csrfmiddlewaretoken: token });
  for (const [name, value] of Object.entries(seen)) body.set(name, String(value));
  // If this fails, the same news is shown again next time.
  fetch(url, { method: "POST", body, keepalive: true }).catch(() => {});
}

function showIfAny() {
  if (!mayOpen || one("#missed").children.length === 0) return;
  mayOpen = false;
  dialog.showModal();
}

const fetchMissed = onDemand(async () => {
  await redraw(["#missed"], url);
  showIfAny();
  if (!dialog.open) keepUp();
});

function keepUp() {
  if (document.hidden) return;
  if (hasMissed && !dialog.open) mayOpen = true;
  if (hasMissed || dialog.open) fetchMissed();
  else noteSeen({ number: view.round, moves: view.moves.length, has_ended: hasEnded() });
  hasMissed = false;
}

/** @param {Message} message */
function receive(message) {
  if (message.type !== "view" || message.version <= view.version) return;
  hasMissed ||=
    document.hidden || message.round !== view.round || message.moves.length > view.moves.length + view.seats.length;
  view = message;
  one("#recap-autoplay").hidden = view.autoplay || hasEnded();
  keepUp();
}

dialog.addEventListener("close", () => noteSeen({ ...one("#missed").dataset, has_ended: hasEnded() }));
onClick("#recap-autoplay", () => send({ type: "autoplay", on: true }));
document.addEventListener("visibilitychange", keepUp);
// Whoever has come straight from the waiting room has missed nothing.
if (Number(dialog.dataset.secondsOld) > JUST_STARTED_SECONDS || document.referrer !== location.href) showIfAny();
if (!dialog.open) keepUp();
hear(receive);
