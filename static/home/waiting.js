/** Keeps the list of what waits for the visitor current. */

import { onClick, one } from "../site/dom.js";
import { follow } from "../site/live.js";
import { onDemand, redraw } from "../site/parts.js";

follow(
  "me",
  onDemand(() => redraw(["#waiting"], "/")),
);

onClick("#show-all", () => {
  one(".waiting").classList.add("whole");
  one("#waiting > :nth-child(3) a").focus();
});
