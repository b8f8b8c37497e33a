/** What every page does. */

import { onClick, one } from "./dom.js";

/** How long a sent form ignores another click. After that the first is taken to have been lost. */
const SENDING_MS = 10_000;

/** @type {WeakMap<EventTarget, number>} */
let sentAt = new WeakMap();

// A double click on a slow link must not start two matches.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  if ((event.submitter?.getAttribute("formmethod") ?? form.method) !== "post") return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < SENDING_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});

// The Back button can bring a page back just as it was left.
addEventListener("pageshow", () => {
  sentAt = new WeakMap();
});

onClick("[data-opens]", (button) => {
  const dialog = one(`#${button.dataset.opens}`);
  button.closest("dialog")?.close();
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
});
