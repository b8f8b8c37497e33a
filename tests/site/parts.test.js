import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { onDemand } from "../../static/site/parts.js";
import { stopClocks } from "../page.js";

/** Each run of the job lasts until the test ends it. */
function job() {
  globalThis.HTMLElement = class {};
  const [runs, notice] = [[], new HTMLElement()];
  document.querySelectorAll = () => [notice];
  return { runs, notice, request: onDemand(() => new Promise((resolve, reject) => runs.push({ resolve, reject }))) };
}

test("requests made during a run are met by one more run", async () => {
  const { runs, request } = job();
  for (let count = 0; count < 3; count++) request();
  assert.equal(runs.length, 1);
  runs[0].resolve();
  await settle();
  runs[1].resolve();
  await settle();
  assert.equal(runs.length, 2);
  request();
  assert.equal(runs.length, 3);
});

test("a failed run is tried again after a second, with a notice until one succeeds", async (t) => {
  const [wait, { runs, notice, request }] = [stopClocks(t), job()];
  request();
  runs[0].reject(new Error("No answer"));
  await settle();
  wait(999);
  await settle();
  assert.equal(runs.length, 1);
  wait(1);
  await settle();
  assert.deepEqual([runs.length, notice.hidden], [2, false]);
  runs[1].resolve();
  await settle();
  assert.equal(notice.hidden, true);
});
