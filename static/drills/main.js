/** Shows a match's drills as soon as they have been made. */

import { awaitJudge } from "../reviews/waiting.js";
import { redraw } from "../site/parts.js";

awaitJudge("#own", (url) => redraw(["#own"], url));
