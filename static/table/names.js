/** @import { Called, SeatEntry } from "./types.js" */

import { gettext } from "../site/language.js";

const botNames = () => [
  // Translators: A bot's name. Write its sound in your own script, or keep it if that is Latin.
  gettext("Reed"),
  gettext("Ivy"),
  gettext("Moss"),
  gettext("Fern"),
  gettext("Gorse"),
  gettext("Sedge"),
  gettext("Briar"),
  gettext("Sorrel"),
];

/** @returns {Record<string, string>} */
const castNames = () => ({
  // Translators: An opponent's name. Write its sound in your own script, or keep it if that is Latin.
  pip: gettext("Pip"),
  clover: gettext("Clover"),
  poppy: gettext("Poppy"),
  rowan: gettext("Rowan"),
  tansy: gettext("Tansy"),
  willow: gettext("Willow"),
  hazel: gettext("Hazel"),
  foxglove: gettext("Foxglove"),
  thorn: gettext("Thorn"),
  yew: gettext("Yew"),
  oak: gettext("Oak"),
});

/** @param {SeatEntry} seat Its `name` is in English, for programs. */
export function nameOf({ called }) {
  const { namesake = 0 } = called;
  return namesake > 1 ? `${nameAlone(called)} #${namesake}` : nameAlone(called);
}

/** @param {Called} called */
const nameAlone = ({ code, name, number }) =>
  ({
    name,
    bot: botNames()[number - 1],
    cast: castNames()[name],
    named_guest: gettext("%(name)s (guest)", { name }),
    numbered_guest: gettext("Guest #%(number)s", { number }),
    guest: gettext("Guest"),
    named_program: gettext("%(name)s (program)", { name }),
    numbered_program: gettext("Program #%(number)s", { number }),
    deleted: gettext("Deleted player"),
    empty: gettext("Empty seat"),
  })[code];
