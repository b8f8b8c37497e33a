/** What every page does. */

import { onClick, one } from "./dom.js";
import "./leaving.js";
import "./local-time.js";

onClick("[data-opens]", (button) => {
  const dialog = one(`#${button.dataset.opens}`);
  button.closest("dialog")?.close();
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
});
