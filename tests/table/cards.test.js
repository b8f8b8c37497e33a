import assert from "node:assert/strict";
import { test } from "node:test";
import { inWords, label, sorted, spelledOut } from "../../static/table/cards.js";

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
