import assert from "node:assert/strict";
import { test } from "node:test";
import { Frame } from "../../static/table/frame.js";
import { later, scored, shown, view } from "./views.js";

test("counts and the hand are worked back to the moves shown", () => {
  assert.deepEqual(shown(later()).counts, [2, 5, 4]);
  assert.deepEqual(shown(later(), 2).counts, [2, 5, 5]);
  assert.deepEqual(shown(later(), 0).counts, [3, 5, 5]);
  assert.deepEqual(shown(later(), 0).hand, ["QH", "9S", "7S"]);
  assert.deepEqual(shown(later(), 1).hand, ["QH", "9S"]);
});

test("the turn follows the server's movers, in whatever order", () => {
  const odd = later({ movers: [0, 2, 2], turn: 1 });
  assert.deepEqual(
    [0, 1, 2, 3].map((count) => shown(odd, count).turn),
    [0, 2, 2, 1],
  );
});

test("a slot is open from when its card fits until it is down", () => {
  assert.deepEqual(shown(later(), 0).open, ["7S"]);
  assert.deepEqual(shown(later(), 2).open, ["6S", "8S", "7H"]);
  assert.deepEqual(shown(later()).open, ["6S", "7H", "9S"]);
});

test("a card waits for the lead, then for its neighbour until that is shown", () => {
  assert.deepEqual(
    [0, 1, 2, 3].map((count) => shown(later(), count).needs("9S")),
    ["7S", "8S", "8S", null],
  );
  assert.equal(shown(later()).needs("QH"), "JH");
  assert.equal(shown(view()).needs("7S"), null);
});

test("your own move counts before the server has answered", () => {
  const frame = new Frame(view(), ["7S"], false);
  assert.equal(frame.mover(0), 0);
  assert.deepEqual(frame.counts, [2, 5, 5]);
  assert.deepEqual(frame.hand, ["QH", "9S"]);
  assert.deepEqual([frame.turn, frame.legal, frame.needs("9S")], [null, [], null]);
});

test("nothing is legal until the moves have been shown", () => {
  assert.deepEqual(shown(later(), 2).legal, []);
  assert.deepEqual(shown(later()).legal, ["9S"]);
});

test("a round's end and its points stay back until they are shown", () => {
  const ending = (frame) => [frame.phase, frame.wentOut, frame.turn, frame.totalOf(1)];
  assert.deepEqual(ending(shown(scored(), 3)), ["playing", null, 0, 0]);
  assert.deepEqual(ending(shown(scored(), 4)), ["playing", 0, null, 0]);
  assert.deepEqual(ending(shown(scored())), ["scored", 0, null, 20]);
});
