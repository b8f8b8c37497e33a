/** Fills in your accuracy and habits as your matches are graded. */

import { awaitJudge } from "../reviews/waiting.js";
import { redraw } from "../site/parts.js";

awaitJudge("#progress", (url) => redraw(["#progress"], url));
