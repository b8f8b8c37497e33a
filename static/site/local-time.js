/** Puts times into the viewer's own time zone, which only the browser knows. */

import { all } from "./dom.js";
import { dateLocale } from "./language.js";

const day = new Intl.DateTimeFormat(dateLocale, { dateStyle: "medium" });
const dayAndTime = new Intl.DateTimeFormat(dateLocale, { dateStyle: "medium", timeStyle: "short" });

/** @param {Document} page */
export function localise(page) {
  for (const time of all("time[data-local]", page)) {
    const format = time.dataset.local === "time" ? dayAndTime : day;
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
  }
  for (const link of all("a[data-zoned]", page)) {
    if (link instanceof HTMLAnchorElement) link.search = `zone=${encodeURIComponent(day.resolvedOptions().timeZone)}`;
  }
}
