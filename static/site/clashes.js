/** Keeps apart the house rules that cannot go together. The server says which those are. */

import { one } from "./dom.js";
import { gettext } from "./language.js";

/** @typedef {Record<string, string[]>} Clash For each of two fields, the values that make it. */

/**
 * Disables each option that would make a clash, and drops a house rule that makes one with the game just picked.
 * @param {HTMLFormElement} form
 * @returns {string} What was dropped, as a sentence, if anything was.
 */
export function keepApart(form) {
  /** @type {Clash[]} */
  const clashes = JSON.parse(one("#clashes").textContent ?? "")[String(new FormData(form).get("game"))];
  const dropped = [];
  for (const clash of clashes) {
    const menus = Object.keys(clash).map((name) => /** @type {HTMLSelectElement} */ (one(`#id_${name}`)));
    const isHalf = (/** @type {HTMLSelectElement} */ menu) => clash[menu.name].includes(menu.value);
    for (const menu of menus) {
      if (!menu.value || !menus.every(isHalf)) continue;
      dropped.push(
        gettext("“%(rule)s” is off, as it does not go with this game.", { rule: menu.selectedOptions[0].text }),
      );
      menu.value = "";
    }
    for (const menu of menus) {
      const isOtherChosen = menus.some((other) => other !== menu && isHalf(other));
      for (const option of menu.options) option.disabled = isOtherChosen && clash[menu.name].includes(option.value);
    }
  }
  return dropped.join(" ");
}
