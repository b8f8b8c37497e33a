import { redraw } from "../site/parts.js";
import { awaitJudge } from "./waiting.js";

/** Fills in a match's report as its rounds are graded. */
export const fillInReport = () => awaitJudge("#report", (url) => redraw(["#report", "#accuracy"], url));
