import assert from "node:assert/strict";
import { test } from "node:test";
import { sorted } from "../../static/table/cards.js";
import { Frame } from "../../static/table/frame.js";
import { markOf } from "../../static/table/standing.js";
import { gridInWords, newsInWords, scoreInWords, statusOf, whyNot } from "../../static/table/words.js";
import { later, shown } from "./views.js";

const marks = (frame) => [0, 1, 2].map((seat) => markOf(frame, seat)?.short);

/** What the server says of Ivy's pass, of Moss's, and of the one that you would make next. */
const counted = (effect) => [
  { index: 1, ...effect(1) },
  { index: 6, ...effect(2) },
  { index: 7, ...effect(0) },
];
const PASSES = {
  free: [],
  chip: counted(() => ({ owes: 1, token: null })),
  token: counted((seat) => ({ owes: 0, token: seat })),
  three: counted(() => ({ owes: 0, token: null })),
};

/** Ivy passes and then declines an extra turn, and Moss passes. */
const passing = (rule, fields) =>
  later({
    passes: PASSES[rule],
    moves: ["7S", "pass", "8S", "6S", "KS", "pass", "pass"],
    movers: [0, 1, 2, 0, 1, 1, 2],
    extra_turns: [5],
    ...fields,
  });

/** Ivy is knocked out with two cards, Moss goes out, and play goes on. */
const playedOn = (fields) =>
  later({
    rules: { players: 3, passing: "three", values: "places" },
    moves: ["7S", "out", "9S", "QS", "8S"],
    movers: [0, 1, 1, 1, 2],
    laid: [2, 3],
    cards: [2, 0, 0],
    passes_left: [0, 0, 3],
    round_places: [null, 3, 1],
    fits_from: { "7S": 0, "8S": 1, "9S": 5, "10S": 5 },
    legal: ["10S"],
    ...fields,
  });

test("passes, their cost and the token follow the moves shown, and a declined turn is no pass", () => {
  assert.deepEqual(marks(shown(passing("chip"))), [undefined, "Owes 1", "Owes 1"]);
  assert.deepEqual(marks(shown(passing("token"), 6)), [undefined, "Token", undefined]);
  assert.deepEqual(marks(shown(passing("token"))), [undefined, undefined, "Token"]);
  const limited = passing("three", { passes_left: [0, 2, 2] });
  assert.deepEqual(marks(shown(limited, 1)), ["No passes left", "3 passes left", "3 passes left"]);
  assert.deepEqual(marks(shown(limited, 6)), ["No passes left", "2 passes left", "3 passes left"]);
});

test("what your own pass does is told beforehand, and shown before the server has answered", () => {
  const stuck = (rule) => passing(rule, { legal: ["pass"] });
  assert.deepEqual(
    ["free", "chip", "token"].map((rule) => statusOf(shown(stuck(rule)))[1]),
    ["", " It costs a point.", " You will have the token."].map((cost) => `No card fits, so pass.${cost}`),
  );
  const sent = (rule, move) => new Frame(passing(rule), [...passing(rule).moves, move], false);
  assert.deepEqual(marks(sent("token", "pass")), ["Token", undefined, undefined]);
  assert.deepEqual(marks(sent("token", "9S")), [undefined, undefined, "Token"]);
});

test("each kind of move is told with what it did", () => {
  assert.equal(newsInWords(shown(passing("token"), 2)), "Ivy passed. Has the token.");
  assert.equal(newsInWords(shown(passing("token"), 6)), "Ivy declined the extra turn.");
  assert.deepEqual(
    [2, 4, 5].map((count) => newsInWords(shown(playedOn(), count))),
    ["Ivy is knocked out.", "The Q♠ is laid for Ivy.", "Moss played the 8♠. Out in 1st place."],
  );
});

test("the status offers an extra turn, and says how to decline it", () => {
  const extra = (legal) => statusOf(shown(later({ extra_turns: [3], legal })));
  assert.deepEqual(extra(["9S", "pass"]), ["Extra turn.", "One card fits. To decline, pass at no cost."]);
  assert.deepEqual(extra(["pass"]), ["Extra turn.", "No card fits, so pass at no cost."]);
  assert.deepEqual(statusOf(shown(passing("free"), 5)), ["", "Ivy may play again…"]);
});

test("a round that is played on has places, and nobody has ended it by going out", () => {
  const frame = shown(playedOn());
  assert.deepEqual([frame.wentOut, frame.turn, frame.placeOf(1), frame.placeOf(2)], [null, 0, 3, 1]);
  assert.equal(shown(playedOn(), 4).placeOf(2), null);
  assert.match(scoreInWords(frame), /Ivy: 0 points, 3rd, Knocked out\. Moss: 0 points, 1st\./);
  assert.deepEqual(statusOf(shown(playedOn({ you: 2, legal: [] }))), ["You came 1st.", "ana to play…"]);
  assert.equal(whyNot(frame, "pass"), "You have used your three passes.");
});

test("a gap can be seen and heard until its row reaches it", () => {
  assert.deepEqual(shown(playedOn(), 4).stranded, ["9S", "QS"]);
  assert.deepEqual(shown(playedOn()).stranded, ["QS"]);
  assert.match(gridInWords(shown(playedOn()).down), /Spades: 7 to 9, queen\./);
});

test("a high ace comes after its king", () => {
  assert.deepEqual(sorted(["AC", "2H", "KC", "2C"], "suit", true), ["2C", "KC", "AC", "2H"]);
  assert.match(gridInWords(["AS", "QS", "KS"], true), /Spades: queen to ace\./);
});
