import { all, one } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { gridInWords } from "./words.js";

const grid = one(".grid");
const slots = new Map(all(".slot", grid).map((slot) => [slot.dataset.slot ?? "", slot]));

const isAceHigh = [...slots.keys()].at(-1) === "AS";

/** @param {{down: string[], open: string[], legal: string[], stranded: string[]}} position */
export function drawGrid({ down, open, legal, stranded }) {
  for (const [card, slot] of slots) {
    const vacant = legal.includes(card) ? "lit" : open.includes(card) ? "open" : "empty";
    const state = down.includes(card) ? "down" : vacant;
    if (slot.dataset.state !== state) slot.dataset.state = state;
    slot.classList.toggle("last", card === down.at(-1));
    slot.classList.toggle("stranded", stranded.includes(card));
  }
  grid.ariaLabel = [gettext("The grid."), gridInWords(down, isAceHigh)].join(" ");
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
