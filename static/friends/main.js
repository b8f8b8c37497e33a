/** Keeps the friends' page current. Coming and going is announced to nobody, so that is looked up now and then. */

import { follow } from "../site/live.js";
import { onDemand, redraw } from "../site/parts.js";

const LOOK_AGAIN_MS = 10_000;

const refresh = onDemand(() => redraw(["#people"]));
const refreshIfSeen = () => document.hidden || refresh();

follow("me", refresh);
setInterval(refreshIfSeen, LOOK_AGAIN_MS);
document.addEventListener("visibilitychange", refreshIfSeen);
