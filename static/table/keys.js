/** The table's keys. templates/table/keys.html lists them. */

/** @import { Frame } from "./frame.js" */

import { all } from "../site/dom.js";
import { onKeys } from "../site/shortcuts.js";
import { isInReach } from "./focus.js";
import { focusNextCard } from "./hand.js";
import { notify } from "./notices.js";
import { gridInWords, handInWords, scoreInWords, turnInWords } from "./words.js";

const PLAYABLE = '[aria-disabled="false"]';

/** @param {string} selector */
const pressing = (selector) => () => all(selector).find(isInReach)?.click();

/** @param {() => Frame} shown */
export function listenForKeys(shown) {
  // Bots can hand the turn back while a key is still held down.
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  onKeys(
    {
      arrowleft: () => focusNextCard("button", -1),
      arrowright: () => focusNextCard("button", 1),
      arrowup: () => focusNextCard(PLAYABLE, -1),
      arrowdown: () => focusNextCard(PLAYABLE, 1),
      p: pressing("#pass"),
      a: pressing("#autoplay"),
      u: pressing("#undo"),
      i: pressing("#hint"),
      n: pressing("#next"),
      b: pressing("#away button"),
      o: pressing('[data-opens="options"]'),
      r: pressing('[data-opens="rules"]'),
      g: () => notify(gridInWords(shown().down, shown().view.rules.ace_high)),
      h: () => notify([handInWords(shown()), ...all("#discards").map((line) => line.textContent)].join(" ").trim()),
      s: () => notify(scoreInWords(shown())),
      t: () => notify(turnInWords(shown())),
    },
    // There the arrows scroll, and must not slip away to a card that Enter would then play.
    ({ key }) => key.startsWith("Arrow") && all(":is(#scores, #result):focus-within").length > 0,
  );
}
