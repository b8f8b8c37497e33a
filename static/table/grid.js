import { all, one } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { columnOf, deck, SUITS, suitOf, tunnelsInWords, useDeck } from "./cards.js";
import { gridInWords } from "./words.js";

const grid = one(".grid");
const slots = new Map(all(".slot", grid).map((slot) => [slot.dataset.slot ?? "", slot]));

const isAceHigh = [...slots.keys()].at(-1) === "AS";
useDeck(grid.classList.contains("spanish") ? "spanish" : "french");

/** @param {Record<"down" | "open" | "legal" | "stranded", string[]> & {forced?: string[], shutOut?: string[]}} position */
export function drawGrid({ down, open, legal, stranded, forced = [], shutOut = [] }) {
  const tunnels = new Map(shutOut.map((card) => [suitOf(card), isBelowSeven(card) ? "up" : "down"]));
  const ends = endsOf(
    down.filter((card) => !stranded.includes(card)),
    tunnels,
  );
  for (const [card, slot] of slots) {
    const vacant = legal.includes(card) ? "lit" : open.includes(card) ? "open" : "empty";
    const state = down.includes(card) ? "down" : vacant;
    mark(slot, "state", state);
    slot.classList.toggle("last", card === down.at(-1));
    slot.classList.toggle("stranded", stranded.includes(card));
    slot.classList.toggle("forced", card === forced.at(-1));
    mark(slot, "end", ends.get(card));
    mark(slot, "tunnel", tunnels.get(suitOf(card)));
  }
  grid.ariaLabel = [gettext("The grid."), gridInWords(down, isAceHigh), ...tunnelsInWords(shutOut)].join(" ");
}

/** @param {string} card */
const isBelowSeven = (card) => columnOf(card, isAceHigh) < columnOf(deck.seven + suitOf(card), isAceHigh);

/**
 * Leaves alone what has not changed, or the slot would be restyled.
 * @param {HTMLElement} slot
 * @param {string} name
 * @param {string} [value]
 */
function mark(slot, name, value) {
  if (!value) delete slot.dataset[name];
  else if (slot.dataset[name] !== value) slot.dataset[name] = value;
}

/**
 * Says which end of its row each end card is. A row that has not begun has its seven's empty slot.
 * One whose tunnel is open has the first and the last slot that are still to be filled.
 * @param {string[]} reached
 * @param {Map<string, string>} tunnels
 */
function endsOf(reached, tunnels) {
  /** @type {Map<string, string>} */
  const ends = new Map();
  for (const suit of SUITS) {
    const row = [...slots.keys()].filter(
      (card) => suitOf(card) === suit && reached.includes(card) !== tunnels.has(suit),
    );
    if (row.length < 2) ends.set(row[0] ?? deck.seven + suit, "both");
    else ends.set(row[0], "low").set(row[row.length - 1], "high");
  }
  return ends;
}

/** Clears the grid, and has the browser restyle it now. */
export function gatherCards() {
  drawGrid({ down: [], open: [], legal: [], stranded: [] });
  grid.getBoundingClientRect();
}

/** @param {string} card */
export function onGrid(card) {
  return one(".card", slots.get(card));
}
