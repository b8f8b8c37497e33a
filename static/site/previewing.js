/** Keeps what a page says of the chosen game true to its fields. */

import { keepApart } from "./clashes.js";
import { one } from "./dom.js";
import { keepDraft } from "./drafts.js";
import { onDemand, PATIENCE_MS, pageIn } from "./parts.js";
import { choicesIn, hasValidChoices, updateChoice, watchChoice } from "./picker.js";

const form = /** @type {HTMLFormElement} */ (one("#choice"));

const query = () => String(new URLSearchParams(choicesIn(form)));

const preview = onDemand(async () => {
  if (!hasValidChoices(form)) return;
  const asked = query();
  const page = await pageIn(
    await fetch(`${form.dataset.preview}?${asked}`, { signal: AbortSignal.timeout(PATIENCE_MS) }),
  );
  if (asked === query()) updateChoice(form, page);
});

watchChoice(form, preview);
if (keepDraft(form)) {
  keepApart(form);
  preview();
}
