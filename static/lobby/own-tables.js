/** Keeps the list of the visitor's own tables current. */

import { one } from "../site/dom.js";
import { follow } from "../site/live.js";
import { onDemand, redraw } from "../site/parts.js";

const refresh = onDemand(() => redraw(["#own-tables"], "/"));

// The first news comes as the socket opens, and an empty list that has just been drawn is not worth fetching again.
let skipsNext = one("#own-tables").hidden;
follow("me", () => {
  if (!skipsNext) refresh();
  skipsNext = false;
});
