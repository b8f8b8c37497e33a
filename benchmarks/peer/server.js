/** The least Sevens that boardgame.io can serve, on PostgreSQL. Nobody signs in, and it tells before it saves. */

const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** A card is 0 to 51: thirteen to a suit, with the seven at 6. */
const PASS = -1;

/** @typedef {{hands: number[][], board: number[]}} Cards */
/** @typedef {{Shuffle: (cards: number[]) => number[]}} Shuffler */

/**
 * @param {Shuffler} random
 * @returns {Cards}
 */
function deal(random) {
  const deck = random.Shuffle([...Array(52).keys()]);
  return { hands: [0, 1, 2, 3].map((seat) => deck.slice(seat * 13, seat * 13 + 13).sort((a, b) => a - b)), board: [] };
}

/**
 * @param {number[]} hand
 * @param {number[]} board
 */
function legal(hand, board) {
  const down = new Set(board);
  return hand.filter((card) => card % 13 === 6 || down.has(card % 13 < 6 ? card + 1 : card - 1));
}

/**
 * @param {{G: Cards, playerID: string, random: Shuffler}} context
 * @param {number} card
 */
function move({ G, playerID, random }, card) {
  const hand = G.hands[Number(playerID)];
  const options = legal(hand, G.board);
  if (card === PASS) return options.length ? INVALID_MOVE : undefined;
  if (!options.includes(card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.board.push(card);
  if (G.board.length === 52) Object.assign(G, deal(random));
}

/** @param {{G: Cards, playerID: string | null}} context */
function playerView({ G, playerID }) {
  const hand = playerID === null ? [] : G.hands[Number(playerID)];
  return { hand, board: G.board, legal: legal(hand, G.board), counts: G.hands.map((held) => held.length) };
}

const sevens = {
  name: "sevens",
  disableUndo: true,
  setup: (/** @type {{random: Shuffler}} */ { random }) => deal(random),
  turn: { minMoves: 1, maxMoves: 1 },
  // Hands are secret, so only the server can run a move.
  moves: { play: { client: false, move } },
  playerView,
};

const [port, database] = process.argv.slice(2);
// Its `port` goes straight to Node's `listen`, which is the only way to keep it to loopback.
const address = /** @type {any} */ ({ port: Number(port), host: "127.0.0.1" });
const db = new PostgresStore(database, { logging: false });
Server({ games: [sevens], origins: [], db }).run({ port: address }, () => console.log("The peer is running"));
