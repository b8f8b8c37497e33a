import { Frame, started } from "../../static/table/frame.js";

/** A table of three that opens with the 7♠, so that a classic rule left in the browser would show. */
export function view({ cards = [3, 5, 5], totals = [0, 0, 0], ...fields } = {}) {
  return {
    rules: { players: 3, opening: "7S", target: 50 },
    seats: ["ana", "Ivy", "Moss"].map((name, seat) => ({
      name: "not for pages",
      called: { code: "name", name, number: seat + 1 },
      cards: cards[seat],
      total: totals[seat],
    })),
    phase: "playing",
    round: 1,
    you: 0,
    turn: 0,
    moves: [],
    movers: [],
    laid: [],
    forced: [],
    extra_turns: [],
    passes: [],
    passes_left: null,
    round_places: [null, null, null],
    scores: [],
    hand: ["QH", "7S", "9S"],
    legal: ["7S"],
    fits_from: { "7S": 0 },
    shut: {},
    owed: null,
    needs: { QH: "7S", "9S": "7S" },
    ...fields,
  };
}

/** The same table when the turn has come back. */
export const later = (fields) =>
  view({
    moves: ["7S", "pass", "8S"],
    movers: [0, 1, 2],
    cards: [2, 5, 4],
    hand: ["QH", "9S"],
    legal: ["9S"],
    fits_from: { "7S": 0, "6S": 1, "8S": 1, "7H": 1, "9S": 3 },
    needs: { QH: "JH" },
    ...fields,
  });

/** And when you have gone out. */
export const scored = (fields) =>
  later({
    phase: "scored",
    moves: ["7S", "pass", "8S", "9S"],
    movers: [0, 1, 2, 0],
    turn: null,
    cards: [0, 5, 4],
    hand: [],
    legal: [],
    needs: {},
    scores: [[0, 20, 1]],
    totals: [0, 20, 1],
    ...fields,
  });

export function shown(message, count) {
  const view = started(message);
  return new Frame(view, view.moves.slice(0, count), count === undefined);
}
