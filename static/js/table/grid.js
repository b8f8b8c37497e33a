import { all, one } from "../dom.js";
import { awaited, inWords } from "./cards.js";

const grid = one(".grid");
const slots = new Map(all(".slot", grid).map((slot) => [slot.dataset.slot ?? "", slot]));

/** @param {{down: string[], legal: string[]}} position */
export function drawGrid({ down, legal }) {
  for (const [card, slot] of slots) {
    const vacant = legal.includes(card) ? "lit" : awaited(card, down) ? "empty" : "open";
    const state = down.includes(card) ? "down" : vacant;
    if (slot.dataset.state !== state) slot.dataset.state = state;
    slot.classList.toggle("last", card === down.at(-1));
  }
  const laid = [...slots.keys()].filter((card) => down.includes(card));
  grid.setAttribute("aria-label", `On the table: ${laid.map(inWords).join(", ") || "nothing yet"}`);
}

/** @param {string} card */
export function onGrid(card) {
  return one(".card", slots.get(card));
}
