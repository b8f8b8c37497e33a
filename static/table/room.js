/** The waiting room. */

/** @import { Message } from "./types.js" */

import { Connection } from "../site/connection.js";
import { copy } from "../site/copy.js";
import { onClick, one, setText } from "../site/dom.js";
import { startAgain } from "../site/leaving.js";
import { onDemand, redraw } from "../site/parts.js";

const { url = "", you } = one("#room").dataset;
const refresh = onDemand(() => redraw(["#seats"], url));
// A refused name comes back at the form's own address, which a reload would post to again.
history.replaceState(null, "", url);

new Connection(`/ws${url}`, (/** @type {Message} */ message) => {
  if (message.type !== "view") return;
  if (message.phase !== "waiting" || String(message.you ?? "") !== you) startAgain();
  else refresh();
  const names = message.seats
    .filter((seat) => seat !== null)
    .map(({ name, host }) => (host ? `${name}, the host` : name));
  setText(one("#present"), `At the table: ${names.join("; ")}.`);
});

onClick("#copy", (button) => copy(one("#link").getAttribute("value") ?? "", button));
