/** Keeps what the home page says of the chosen game true to its fields. */

import { follow, watchChoice } from "../site/chooser.js";
import { one } from "../site/dom.js";
import { onDemand, PATIENCE_MS, pageIn } from "../site/parts.js";

const form = /** @type {HTMLFormElement} */ (one("#choice"));

function query() {
  const fields = [...new FormData(form)].filter(([name]) => !["csrfmiddlewaretoken", "name"].includes(name));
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
