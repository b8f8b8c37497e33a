import { all, one } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { SUITS, suitOf } from "./cards.js";
import { gridInWords } from "./words.js";

const grid = one(".grid");
const slots = new Map(all(".slot", grid).map((slot) => [slot.dataset.slot ?? "", slot]));

const isAceHigh = [...slots.keys()].at(-1) === "AS";

/** @param {{down: string[], open: string[], legal: string[], stranded: string[], forced?: string[]}} position */
export function drawGrid({ down, open, legal, stranded, forced = [] }) {
  const ends = endsOf(down.filter((card) => !stranded.includes(card)));
  for (const [card, slot] of slots) {
    const vacant = legal.includes(card) ? "lit" : open.includes(card) ? "open" : "empty";
    const state = down.includes(card) ? "down" : vacant;
    if (slot.dataset.state !== state) slot.dataset.state = state;
    slot.classList.toggle("last", card === down.at(-1));
    slot.classList.toggle("stranded", stranded.includes(card));
    slot.classList.toggle("forced", card === forced.at(-1));
    if (!ends.has(card)) delete slot.dataset.end;
    else if (slot.dataset.end !== ends.get(card)) slot.dataset.end = ends.get(card);
  }
  grid.ariaLabel = [gettext("The grid."), gridInWords(down, isAceHigh)].join(" ");
}

/**
 * Says which end of its row each end card is. A row that has not begun has its seven's empty slot.
 * @param {string[]} reached
 */
function endsOf(reached) {
  /** @type {Map<string, string>} */
  const ends = new Map();
  for (const suit of SUITS) {
    const row = [...slots.keys()].filter((card) => suitOf(card) === suit && reached.includes(card));
    if (row.length < 2) ends.set(`7${suit}`, "both");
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
