import assert from "node:assert/strict";
import { test } from "node:test";
import { readinessInWords } from "../../static/table/readiness.js";
import { view } from "./views.js";

const READY = { ready: true };
const DELETED = { called: { code: "deleted", name: "", number: 3 } };

/** What the first seat is told, given what is special about each seat. */
function told(phase, ...seats) {
  return readinessInWords(view({ phase, seats: view().seats.map((seat, at) => ({ ...seat, ...seats[at] })) }));
}

test("a request for a rematch is shown until everyone has made it", () => {
  assert.equal(told("finished", {}, {}, {}), "");
  assert.equal(told("finished", {}, READY, {}), "Ivy asked for a rematch.");
  assert.equal(told("finished", READY, READY, {}), "Ivy asked for a rematch.");
  assert.equal(told("finished", READY, READY, READY), "");
});

test("a deleted player, a bot or a program does not keep a request open", () => {
  for (const third of [DELETED, { bot: "easy" }, { program: true }]) {
    assert.equal(told("finished", READY, READY, third), "");
    assert.equal(told("finished", {}, READY, third), "Ivy asked for a rematch.");
  }
});

test("between rounds the others for whom the table waits are named", () => {
  assert.equal(readinessInWords(view({ phase: "scored", awaited: [0, 1] })), "Waiting for Ivy.");
  assert.equal(readinessInWords(view({ phase: "scored", awaited: [0] })), "");
  assert.equal(readinessInWords(view({ phase: "playing", awaited: [1] })), "");
});
