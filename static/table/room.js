/** The waiting room. */

/** @import { Message } from "./types.js" */

import { Connection } from "../site/connection.js";
import { copy } from "../site/copy.js";
import { onClick, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { startAgain } from "../site/leaving.js";
import { onDemand, redraw } from "../site/parts.js";
import { nameOf } from "./names.js";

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
    .map((seat) => (seat.host ? gettext("%(name)s, the host", { name: nameOf(seat) }) : nameOf(seat)));
  // Translators: What stands between the items of a list when they may hold commas.
  const between = gettext("; ");
  setText(one("#present"), gettext("At the table: %(names)s.", { names: names.join(between) }));
});

onClick("#copy", (button) => copy(one("#link").getAttribute("value") ?? "", button));
