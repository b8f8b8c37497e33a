import assert from "node:assert/strict";
import { test } from "node:test";
import {
  columnOf,
  fitting,
  inWords,
  isCard,
  label,
  shutOut,
  sorted,
  spelledOut,
  tunnelsInWords,
  useDeck,
} from "../../static/table/cards.js";

test("a card is shown by its symbol and said in words", () => {
  assert.deepEqual(["AC", "10H", "QD", "2S"].map(label), ["A♣", "10♥", "Q♦", "2♠"]);
  assert.deepEqual(["AC", "10H", "Q♦"].map(inWords), ["ace of clubs", "10 of hearts", "queen of diamonds"]);
});

test("only the cards in a sentence are spelled out", () => {
  assert.equal(spelledOut("K9 has the 10♠ and J♥."), "K9 has the 10 of spades and jack of hearts.");
});

test("cards sort as the grid reads, or by rank, into a new list", () => {
  const cards = Object.freeze(["2S", "10H", "KC", "AD", "2H"]);
  assert.deepEqual(sorted(cards), ["KC", "2H", "10H", "AD", "2S"]);
  assert.deepEqual(sorted(cards, "rank"), ["AD", "2H", "2S", "10H", "KC"]);
});

test("a Spanish card is named in words, and its sota follows the seven", (t) => {
  useDeck("spanish");
  t.after(() => useDeck("french"));
  const names = ["ace of clubs", "sota of cups", "caballo of coins", "rey of swords"];
  assert.deepEqual(["AC", "JH", "QD", "KS"].map(label), names);
  assert.deepEqual([columnOf("7D", false), columnOf("JD", false), columnOf("AD", true)], [6, 7, 9]);
});

test("a face-down move lays no card on the grid", () => {
  assert.deepEqual(["10H", "give:9H", "drop:KS", "give", "drop", "pass", "out", "AS"].filter(isCard), ["10H", "AS"]);
});

test("a card stops fitting when its row's tunnel opens, and fits again last", () => {
  const moves = "7H 8H 9H 10H JH QH KH AH 2H 3H 4H 5H 6H".split(" ");
  const [fitsFrom, shut] = [Object.fromEntries(moves.map((card, index) => [card, index])), { "6H": [1, 7] }];
  const after = (count) => [
    fitting(fitsFrom, moves.slice(0, count), shut).sort(),
    shutOut(shut, moves.slice(0, count)),
  ];
  assert.deepEqual(after(0), [["7H"], []]);
  assert.deepEqual(after(6), [["6H", "KH"], []]);
  assert.deepEqual(after(7), [["AH"], ["6H"]]);
  assert.deepEqual(after(12), [["6H"], ["6H"]]);
  assert.deepEqual(after(13), [[], []]);
  assert.deepEqual(shutOut(shut, [...moves.slice(0, 7), "out", "6H"]), ["6H"]);
  assert.deepEqual(tunnelsInWords(["6H", "8S"]), ["The tunnel is open in hearts and spades."]);
  assert.deepEqual(tunnelsInWords([]), []);
});
