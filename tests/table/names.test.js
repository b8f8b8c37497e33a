import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf } from "../../static/table/names.js";

const called = (code, name = "") => nameOf({ called: { code, name, number: 3 } });

test("each kind of seat has its name", () => {
  assert.equal(called("named_guest", "Ana"), "Ana (guest)");
  assert.equal(called("named_program", "Deep Seven"), "Deep Seven (program)");
  assert.equal(called("numbered_program"), "Program #3");
  assert.deepEqual(
    ["numbered_guest", "guest", "deleted", "empty"].map((code) => called(code)),
    ["Guest #3", "Guest", "Deleted player", "Empty seat"],
  );
});

test("a person's own name is never translated", (t) => {
  t.mock.method(globalThis, "gettext", (message) => `[${message}]`);
  assert.equal(called("name", "Guest"), "Guest");
  assert.equal(called("named_guest", "Guest"), "[Guest (guest)]");
  assert.equal(called("guest"), "[Guest]");
});

test("a bot's name is translated, and a person who has the same name keeps it", (t) => {
  t.mock.method(globalThis, "gettext", (message) => `[${message}]`);
  assert.equal(called("bot", "Moss"), "[Moss]");
  assert.equal(called("name", "Moss"), "Moss");
});

test("one of the cast has its own name in any seat, translated", (t) => {
  t.mock.method(globalThis, "gettext", (message) => `[${message}]`);
  assert.equal(called("cast", "pip"), "[Pip]");
  assert.equal(nameOf({ called: { code: "cast", name: "yew", number: 2, namesake: 2 } }), "[Yew] #2");
});

test("namesakes after the first are numbered", () => {
  const named = (namesake) => nameOf({ called: { code: "named_guest", name: "Bo", number: 3, namesake } });
  assert.deepEqual([1, 2].map(named), ["Bo (guest)", "Bo (guest) #2"]);
});
