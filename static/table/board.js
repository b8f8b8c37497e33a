/** Tells the grid how much room it has. As a size container, the board would double the cost of every layout. */

import { one } from "../site/dom.js";

const board = one(".board");

function measure() {
  const { width, height } = board.getBoundingClientRect();
  board.style.setProperty("--breadth", `${width}px`);
  board.style.setProperty("--room", `${height}px`);
}

measure();
new ResizeObserver(measure).observe(board);
