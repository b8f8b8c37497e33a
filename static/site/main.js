/** What every page does. */

import "./calls.js";
import { onClick, openDialog } from "./dom.js";
import "./fit-names.js";
import "./leaving.js";
import { localise } from "./local-time.js";
import "./tabs.js";

localise(document);
onClick("[data-opens]", ({ dataset }) => openDialog(dataset.opens));

// A click on the backdrop closes a dialog. Safari has no `closedby`, and on iOS sends such a click only to a listener.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, detail, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && detail === 1 && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
