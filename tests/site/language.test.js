import assert from "node:assert/strict";
import { test } from "node:test";

function loadIn(lang) {
  document.documentElement.lang = lang;
  return import(`../../static/site/language.js?${lang}`);
}

test("English lists have no comma before the last item, and dates are left to the browser", async () => {
  const { and, commas, dateLocale } = await loadIn("en-us");
  assert.deepEqual([and.format("abc"), commas([..."abc"]), dateLocale], ["a, b and c", "a, b, c", undefined]);
});

test("another language has its own lists and dates", async () => {
  const { and, dateLocale } = await loadIn("de");
  assert.deepEqual([and.format("abc"), dateLocale], ["a, b und c", "de"]);
});

test("a plural is chosen by its count, which may be shown in another form", async () => {
  const { ngettext } = await loadIn("en");
  assert.equal(ngettext("%(count)s pt", "%(count)s pts", 1), "1 pt");
  assert.equal(ngettext("%(count)s pt", "%(count)s pts", 2, { count: "Two" }), "Two pts");
});
