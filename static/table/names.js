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
    named_guest: gettext("%(name)s (guest)", { name }),
    numbered_guest: gettext("Guest #%(number)s", { number }),
    guest: gettext("Guest"),
    named_program: gettext("%(name)s (program)", { name }),
    numbered_program: gettext("Program #%(number)s", { number }),
    deleted: gettext("Deleted player"),
    empty: gettext("Empty seat"),
  })[code];
