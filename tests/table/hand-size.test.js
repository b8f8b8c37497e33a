import assert from "node:assert/strict";
import { test } from "node:test";
import { cardSize } from "../../static/table/hand-size.js";

const BOXES = [
  { width: 350, height: 154 },
  { width: 380, height: 306 },
  { width: 655, height: 78 },
  { width: 1043, height: 134 },
];

test("a hand's cards can be tapped, and never shrink as it empties", () => {
  for (const box of BOXES) {
    const widths = Array.from({ length: 13 }, (_, gone) => cardSize(box, 13 - gone, 13, 1.3).width);
    assert.ok(widths[0] >= 44, `${widths[0]}`);
    assert.deepEqual(
      widths,
      [...widths].sort((one, other) => one - other),
    );
  }
});

test("the last card is not a giant", () => {
  assert.ok(cardSize(BOXES[1], 1, 13, 1.3).width <= 1.6 * cardSize(BOXES[1], 13, 13, 1.3).width);
});
