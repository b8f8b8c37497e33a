import assert from "node:assert/strict";
import { test } from "node:test";
import {
  gridInWords,
  handInWords,
  moveInWords,
  scoreInWords,
  statusOf,
  turnInWords,
  whyNot,
} from "../../static/table/words.js";
import { later, scored, shown, view } from "./views.js";

test("the status says what to do, or whose turn it is", () => {
  for (const [frame, status] of [
    [shown(view()), ["Your turn.", "Lead the 7♠."]],
    [shown(later()), ["Your turn.", "One card fits."]],
    [shown(later({ legal: ["7H", "9S"] })), ["Your turn.", "Two cards fit."]],
    [shown(later({ legal: ["pass"] })), ["Your turn.", "No card fits, so pass."]],
    [shown(later(), 1), ["", "Ivy to play…"]],
    [shown(later({ you: null, legal: [] })), ["You are watching.", "ana to play…"]],
    [shown(scored()), ["", "You went out."]],
    [shown(scored({ you: 1 })), ["", "ana went out."]],
  ]) {
    assert.deepEqual(statusOf(frame), status);
  }
});

test("a table with nobody present does not say that a bot is about to play", () => {
  const status = statusOf(shown(later({ you: null, legal: [], turn: 1, paused: true })));
  assert.deepEqual(status, ["You are watching.", "Everyone is away, so play waits."]);
});

test("a move that cannot be made is explained", () => {
  assert.equal(whyNot(shown(view()), "QH"), "The 7♠ must be led.");
  assert.equal(whyNot(shown(later()), "QH"), "The Q♥ needs the J♥ first.");
  assert.equal(whyNot(shown(later()), "pass"), "You may not pass while you can play.");
  assert.equal(whyNot(shown(later({ turn: 1, legal: [] })), "9S"), "Wait for your turn.");
});

test("the grid is read as runs", () => {
  const grid = gridInWords(["7S", "8S", "7H", "6S", "9S", "10S", "JS"]);
  assert.equal(grid, "Clubs: none. Hearts: 7. Diamonds: none. Spades: 6 to jack.");
});

test("a hand is read by suit, with what can be played", () => {
  const frame = shown(later({ hand: ["AH", "7H", "QH", "6S", "9S"], legal: ["7H", "6S", "9S"] }));
  const held = "5 cards. Clubs: none. Hearts: ace, 7, queen. Diamonds: none. Spades: 6, 9.";
  assert.equal(handInWords(frame), `${held} You can play 7♥, 6♠ and 9♠.`);
  assert.match(handInWords(shown(later({ hand: ["QH"], legal: ["pass"] }))), /^1 card\. .* Spades: none\.$/);
  assert.equal(handInWords(shown(later({ you: null }))), "You are watching.");
});

test("the score counts cards only during a round", () => {
  const during = "You: 0 points, 1 card. Ivy: 0 points, 5 cards. Moss: 0 points, 4 cards.";
  assert.equal(scoreInWords(shown(scored(), 3)), during);
  assert.equal(scoreInWords(shown(scored())), "You: 0 points. Ivy: 20 points. Moss: 1 point.");
});

test("the last turns are one for each other player", () => {
  assert.equal(turnInWords(shown(later())), "Round 1. Ivy passed. Moss played the 8♠. Your turn. One card fits.");
});

test("your move and another's are translated apart", (t) => {
  const french = {
    "You played the %(card)s.": "Vous jouez le %(card)s.",
    "%(name)s played the %(card)s.": "%(name)s joue le %(card)s.",
  };
  t.mock.method(globalThis, "gettext", (message) => french[message] ?? message);
  assert.equal(moveInWords(shown(later()), 0), "Vous jouez le 7♠.");
  assert.equal(moveInWords(shown(later()), 2), "Moss joue le 8♠.");
});
