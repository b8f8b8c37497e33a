/** Keeps what a page says of the chosen game true to its fields. */

import { follow, watchChoice } from "./chooser.js";
import { one } from "./dom.js";
import { onDemand, PATIENCE_MS, pageIn } from "./parts.js";

const form = /** @type {HTMLFormElement} */ (one("#choice"));

function query() {
  const fields = [...new FormData(form)].filter(([name]) => !form.querySelector(`[type="hidden"][name="${name}"]`));
  return String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
}

const preview = onDemand(async () => {
  if (!form.matches(":valid")) return;
  const asked = query();
  const page = await pageIn(
    await fetch(`${form.dataset.preview}?${asked}`, { signal: AbortSignal.timeout(PATIENCE_MS) }),
  );
  if (asked === query()) follow(form, page);
});

watchChoice(form, preview);
// Something may have been chosen while this script was on its way.
if (form.querySelector(":checked:not([checked], option)")) preview();
