/** "Show only my hand". It is for this table and those that follow it, since the next may have no television. */

import { one } from "../site/dom.js";

const KEY = "hand only at";

const box = /** @type {HTMLInputElement} */ (one("#hand-only"));
const { match = "", previous } = box.dataset;

function apply() {
  document.body.classList.toggle("hand-only", box.checked);
  if (box.checked) localStorage.setItem(KEY, match);
}

box.checked = [match, previous].includes(localStorage.getItem(KEY) ?? "none");
box.addEventListener("change", () => {
  localStorage.removeItem(KEY);
  apply();
});
apply();
