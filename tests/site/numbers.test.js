import assert from "node:assert/strict";
import { test } from "node:test";
import { checkNumber, numberIn } from "../../static/site/numbers.js";

test("a number is read in any script, and nothing else is", () => {
  assert.deepEqual(["19", " १९ ", "１９", "०", "1.5", "x"].map(numberIn), [19, 19, 19, 0, NaN, NaN]);
});

test("a box is wrong outside its limits, and right when empty", () => {
  const isWrong = (value) => {
    let fault;
    checkNumber({ value, dataset: { min: "1", max: "20" }, setCustomValidity: (text) => (fault = text) });
    return fault !== "";
  };
  assert.deepEqual(["", "१", "２０", "०", "२१", "x"].map(isWrong), [false, false, false, true, true, true]);
});
