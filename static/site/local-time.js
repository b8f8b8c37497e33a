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
  // A browser may know of a zone that the server does not.
  const zones = new URLSearchParams({ zone: day.resolvedOptions().timeZone, fallback_zone: "UTC" });
  for (const link of all("a[data-zoned]", page)) {
    if (link instanceof HTMLAnchorElement) link.search = String(zones);
  }
}
