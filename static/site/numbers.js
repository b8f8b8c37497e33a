/** Checks a number box, which is a text box so that it can take the digits of any script. */

import { gettext } from "./language.js";

const isDigit = (/** @type {number} */ code) => /\p{Nd}/u.test(String.fromCodePoint(code));

/**
 * Unicode keeps each script's digits together, from 0 to 9.
 * @param {string} digit
 */
function inAscii(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (isDigit(code - below - 1)) below++;
  return String(below % 10);
}

/**
 * Reads a whole number, or gives NaN.
 * @param {string} typed
 */
export function numberIn(typed) {
  const digits = typed.trim().replace(/\p{Nd}/gu, inAscii);
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** @param {HTMLInputElement | HTMLSelectElement} box */
export function checkNumber(box) {
  const [least, most, number] = [Number(box.dataset.min), Number(box.dataset.max), numberIn(box.value)];
  const isRight = !box.value.trim() || (least <= number && number <= most);
  box.setCustomValidity(isRight ? "" : gettext("Type a whole number from %(least)s to %(most)s.", { least, most }));
}
