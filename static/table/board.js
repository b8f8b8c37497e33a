/** Tells the grid how much height it has. With `cqh` instead, every change at the table lays out all 52 cards again. */

import { one } from "../site/dom.js";

const board = one(".board");
const measure = () => board.style.setProperty("--room", `${board.clientHeight}px`);
measure();
new ResizeObserver(measure).observe(board);
