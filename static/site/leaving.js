/** Knows when the page is on its way out. */

/** How long a sent form is trusted to be on its way. After that it is taken to have been lost. */
const SENDING_MS = 10_000;

let sentAt = -Infinity;
let startedAgainAt = -Infinity;

const isSending = () => performance.now() - sentAt < SENDING_MS;

// A double click on a slow link must not start two matches.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  if ((event.submitter?.getAttribute("formmethod") ?? form.method) !== "post") return;
  if (isSending()) event.preventDefault();
  else sentAt = performance.now();
});

// The Back button can bring a page back just as it was left.
addEventListener("pageshow", (event) => {
  if (event.persisted) sentAt = startedAgainAt = -Infinity;
});

/**
 * Loads the page afresh, or another. The news that calls for it is often of a form that this page has just sent, and
 * then the form's own answer must win.
 * @param {string} [url]
 */
export function startAgain(url) {
  if (isSending()) return void setTimeout(() => startAgain(url), 500);
  // Each piece of news would otherwise cut off the load that the last one began.
  if (performance.now() - startedAgainAt < SENDING_MS) return;
  startedAgainAt = performance.now();
  if (url) location.replace(url);
  else location.reload();
}
