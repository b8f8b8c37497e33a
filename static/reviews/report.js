/** Fills in a match's report as its rounds are graded. */

import { onDemand, pause, redraw } from "../site/parts.js";

const ASKING_MS = 400;
/** After this many asks the judge must be busy, and they come less often. */
const EAGER_ASKS = 15;
const PATIENT_MS = 3000;

let asks = 0;

export const fillInReport = onDemand(async () => {
  const url = document.getElementById("report")?.dataset.url;
  if (!url) return;
  await pause(asks++ < EAGER_ASKS ? ASKING_MS : PATIENT_MS);
  await redraw(["#report", "#accuracy"], url);
  fillInReport();
});
