/** The switch that has the site play forced moves, and the offer of it on a result. */

/** @import { Frame } from "./frame.js" */

import { all, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";

/** @param {Frame} frame */
export function drawAutoplay({ view }) {
  for (const button of all("#autoplay")) button.setAttribute("aria-checked", String(view.autoplay));
  for (const offer of view.autoplay ? all("#autoplay-offer") : []) {
    setText(one("span", offer), gettext("Forced moves are now played for you. “Auto” turns that off."));
    one("button", offer).hidden = true;
  }
}
