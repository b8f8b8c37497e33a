import assert from "node:assert/strict";
import { test } from "node:test";
import { useDeck } from "../../static/table/cards.js";
import { Frame, started } from "../../static/table/frame.js";
import { Playback } from "../../static/table/playback.js";
import { markOf } from "../../static/table/standing.js";
import { gridInWords, moveInWords, statusOf, whyNot } from "../../static/table/words.js";
import { stopClocks } from "../page.js";
import { later, shown } from "./views.js";

/** You give Ivy the Q♥, Ivy gives Moss a card, and Moss gives you the 6♠. Then Ivy passes again. */
const giving = (fields) =>
  later({
    rules: { players: 3, passing: "given" },
    moves: ["7S", "pass", "give:QH", "pass", "give", "pass", "give:6S", "pass"],
    movers: [0, 1, 0, 2, 1, 0, 2, 1],
    owed: 1,
    cards: [3, 5, 5],
    hand: ["2C", "9S", "6S"],
    legal: ["give:2C", "give:9S"],
    fits_from: { "7S": 0, "6S": 1, "8S": 1 },
    needs: { "2C": "3C", "9S": "8S" },
    ...fields,
  });

const discarding = (fields) =>
  later({
    rules: { players: 3, passing: "discard" },
    moves: ["7S", "drop", "8S", "drop:QH", "drop", "6S"],
    movers: [0, 1, 2, 0, 1, 2],
    cards: [2, 2, 2],
    hand: ["2C", "KD"],
    legal: ["drop:2C", "drop:KD"],
    fits_from: { "7S": 0, "6S": 1, "8S": 1, "9S": 3 },
    ...fields,
  });

test("the hand and the counts follow each card that changes hands", () => {
  const at = (count) => [shown(giving(), count).hand.sort().join(" "), shown(giving(), count).counts.join(" ")];
  assert.deepEqual([0, 2, 3, 5, 7].map(at), [
    ["2C 7S 9S QH", "4 5 5"],
    ["2C 9S QH", "3 5 5"],
    ["2C 9S", "2 6 5"],
    ["2C 9S", "2 5 6"],
    ["2C 6S 9S", "3 5 5"],
  ]);
  const sent = new Frame(giving(), [...giving().moves, "give:2C"], false);
  assert.deepEqual([sent.hand, sent.counts, sent.owed], [["9S", "6S"], [2, 6, 5], null]);
});

test("a hand keeps its gaps until a card comes, which is new until your next turn", () => {
  assert.deepEqual(
    [6, 7].map((count) => shown(giving(), count).laidOut.length),
    [4, 3],
  );
  const { moves, movers } = giving();
  const on = giving({ moves: [...moves, "give:2C", "8S", "9S"], movers: [...movers, 0, 2, 0], hand: ["6S"] });
  assert.deepEqual(
    [6, 7, 10, 11].map((count) => shown(on, count).gift),
    [-1, 6, 6, -1],
  );
});

test("a gift is named to those who saw it, even once the round's end has shown it to all", () => {
  const revealed = giving({ moves: giving().moves.with(4, "give:KC") });
  const told = (you) => [2, 4, 6].map((index) => moveInWords(shown({ ...revealed, you }), index));
  assert.deepEqual(told(0), ["You gave Ivy the Q♥.", "Ivy gave Moss a card.", "Moss gave you the 6♠."]);
  assert.deepEqual(told(null), ["ana gave Ivy a card.", "Ivy gave Moss a card.", "Moss gave ana a card."]);
});

test("the status says who owes a card to whom, and then what came", () => {
  assert.deepEqual(statusOf(shown(giving())), ["Give Ivy a card.", "Choose it, then confirm."]);
  assert.deepEqual(
    [4, 6, 7].map((count) => statusOf(shown(giving(), count)).join("|")),
    ["|Ivy to give Moss a card…", "|Moss to give you a card…", "Moss gave you the 6♠.|Ivy to play…"],
  );
});

test("what cannot be done while giving or discarding is explained", () => {
  assert.equal(whyNot(shown(giving()), "6S"), "You were just given the 6♠ and it fits, so you may not hand it on.");
  assert.equal(whyNot(shown(giving()), "pass"), "Give Ivy a card.");
  assert.equal(whyNot(shown(discarding()), "pass"), "Discard one, and pay its points.");
});

test("a forced gift or discard is announced, and told as no choice", () => {
  const due = [giving({ legal: ["give:2C"], autoplay: true }), discarding({ legal: ["drop:2C"], autoplay: true })];
  assert.deepEqual(
    due.map((view) => statusOf(shown(view))[1]),
    ["Only the 2♣ may be given.", "No card fits."],
  );
  assert.equal(moveInWords(shown(giving({ forced: [2] })), 2), "No choice: you gave the Q♥.");
  assert.equal(moveInWords(shown(discarding({ forced: [3] })), 3), "No choice: you discarded the Q♥.");
});

test("a passer lacks only what they cannot since have been given", () => {
  assert.deepEqual(shown(giving(), 3).passedOn[1], ["6S", "8S"]);
  // Ivy lacked both, so her unseen gift to Moss was neither.
  assert.deepEqual(shown(giving(), 5).passedOn[2], ["6S", "8S"]);
  assert.deepEqual(shown(giving({ moves: giving().moves.with(2, "give:8S") }), 5).passedOn.slice(1), [["6S"], ["6S"]]);
  assert.deepEqual(shown(giving({ you: null }), 3).passedOn[1], []);
  assert.deepEqual(shown(discarding()).passedOn[1], ["9S"]);
});

test("discards are counted on each seat, and an empty hand has not gone out", () => {
  assert.deepEqual(
    [0, 1, 2].map((seat) => markOf(shown(discarding()), seat)?.short),
    ["1 discard", "2 discards", undefined],
  );
  assert.deepEqual(
    [3, 4].map((index) => moveInWords(shown(discarding()), index)),
    ["You discarded the Q♥.", "Ivy discarded a card."],
  );
  const over = shown(discarding({ phase: "scored", turn: null, cards: [0, 0, 0], hand: [], legal: [] }));
  assert.deepEqual([over.wentOut, statusOf(over)[1]], [null, "Every hand is empty."]);
});

test("the cards that a round's end turns up are not played back again", (t) => {
  const [wait, played] = [stopClocks(t), []];
  const draw = (frame, moved) => played.push(`${frame.moves.length} ${moved}`);
  const playback = new Playback(started(discarding()), () => 100, draw);
  const moves = ["7S", "drop:AC", "8S", "drop:QH", "drop:KC", "6S", "drop:2C"];
  playback.receive(started(discarding({ phase: "scored", moves, movers: [0, 1, 2, 0, 1, 2, 0], turn: null })));
  wait(1000);
  assert.deepEqual(played, ["6 false", "7 true", "7 false"]);
});

test("a tunnel shuts a slot and opens another at the move that completes it", () => {
  const tunnel = later({ moves: ["7S", "QS", "KS"], fits_from: { "7S": 0, AS: 3 }, shut: { "6S": [1, 3] } });
  const slots = (count) => [shown(tunnel, count).open, shown(tunnel, count).shutOut];
  assert.deepEqual([0, 2, 3].map(slots), [
    [["7S"], []],
    [["6S"], []],
    [["AS"], ["6S"]],
  ]);
});

test("Spanish cards go by their own names", (t) => {
  useDeck("spanish");
  t.after(() => useDeck("french"));
  assert.equal(moveInWords(shown(giving()), 2), "You gave Ivy the caballo of cups.");
  assert.equal(gridInWords(["5D", "6D", "7D", "JD"]), "Clubs: none. Cups: none. Coins: 5 to sota. Swords: none.");
});
