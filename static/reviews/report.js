/** Fills in a match's report as its rounds are graded. */

import { redraw } from "../site/parts.js";
import { awaitJudge } from "./waiting.js";

awaitJudge("#report", (url) => redraw(["#report"], url));
