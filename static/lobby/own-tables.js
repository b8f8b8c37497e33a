/** Keeps the list of the visitor's own tables current. */

import { follow } from "../site/live.js";
import { onDemand, redraw } from "../site/parts.js";

follow(
  "me",
  onDemand(() => redraw(["#own-tables"], "/")),
);
