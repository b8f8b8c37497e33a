/** Listens to the waiting rooms where the visitor sits, from any other page. */

/** @import { Message } from "../table/types.js" */

import { Connection } from "../site/connection.js";
import { all, one } from "../site/dom.js";
import { onDemand, redraw } from "../site/parts.js";

const refreshOwnTables = onDemand(() => redraw(["#own-tables"], "/"));

for (const call of all("[data-room]")) {
  let shown = "waiting true";
  /** @param {Message} message */
  const hear = (message) => {
    if (message.type !== "view") return;
    const [isSeated, isUnderWay] = [message.you !== null, message.phase === "playing" || message.phase === "scored"];
    one(".begun", call).hidden = !(isSeated && isUnderWay);
    one(".removed", call).hidden = !message.removed;
    const state = `${message.phase} ${isSeated}`;
    if (state !== shown && document.querySelector("#own-tables")) refreshOwnTables();
    shown = state;
  };
  new Connection(`/ws${call.dataset.room}`, hear, { isAside: true });
}
