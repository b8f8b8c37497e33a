import assert from "node:assert/strict";
import { test } from "node:test";
import { ignoreDoubleClicks } from "../../static/table/double-clicks.js";

ignoreDoubleClicks();

/** Says whether the tap would become a click. */
function tap(ms, clientX) {
  const event = Object.assign(new Event("touchend", { cancelable: true }), {
    changedTouches: [{ clientX, clientY: 0 }],
  });
  return document.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: ms }));
}

test("a tap is dropped only if it comes soon after another, in the same place", () => {
  assert.deepEqual([tap(0, 100), tap(150, 105), tap(300, 150), tap(900, 150)], [true, false, true, true]);
});
