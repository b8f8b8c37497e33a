/** The visitor's calls, which the server draws and keeps current. They stay above an open dialog. */

import { callToTheTable, goToTheTable, notifyIfHidden, setTitle } from "./calling.js";
import { lend } from "./dialogs.js";
import { all, one } from "./dom.js";
import { listen } from "./live.js";

/** The latest call whose page this browser has reached. No page answers it again, so the player can look around. */
const ANSWERED = "answered call";

const [bar] = all("#calls");
/** @type {Set<string | undefined>} Hidden here, though the server may not have heard yet. */
const dismissed = new Set();

const shownCalls = () => all(".call", bar);

/** @param {{html: string}} message */
function showCalls({ html }) {
  const before = shownCalls();
  const sent = all(".call", new DOMParser().parseFromString(html, "text/html"));
  // A call that is unchanged is left alone, so that it keeps the focus and is not read out again.
  const calls = sent
    .filter((call) => !dismissed.has(call.dataset.call))
    .map((call) => before.find((old) => old.isEqualNode(call)) ?? call);
  for (const old of before) if (!calls.includes(old)) old.remove();
  calls.forEach((call, index) => {
    if (!before.includes(call)) bar.insertBefore(call, bar.children[index] ?? null);
  });

  const known = new Set(before.map((call) => call.dataset.call));
  for (const call of calls) if (!known.has(call.dataset.call)) announce(call);
  if (before.some(isUrgent) && !calls.some(isUrgent)) setTitle({ call: "" });
  calls.forEach(answerIfAwaited);
}

const isUrgent = (/** @type {HTMLElement} */ call) => call.classList.contains("urgent");

/** @param {HTMLElement} call */
function announce(call) {
  if (isUrgent(call)) callToTheTable();
  else if (!document.body.matches(".in-company")) notifyIfHidden(one("span", call).firstChild?.textContent ?? "");
}

/** @param {HTMLElement} call */
function answerIfAwaited(call) {
  const { call: key = "", opensFrom } = call.dataset;
  if (!document.querySelector(`[data-answers-calls="${opensFrom}"]`) || localStorage.getItem(ANSWERED) === key) return;
  goToTheTable(() => {
    document.body.dataset.answering = key;
    location.assign(one("a", call).getAttribute("href") ?? "");
  });
}

/** @param {SubmitEvent} event */
function dismiss(event) {
  const call = event.submitter?.closest(".call");
  if (!(call instanceof HTMLElement) || !event.submitter?.matches(".dismiss-call")) return;
  event.preventDefault();
  event.stopPropagation();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const body = new FormData(form);
  body.set("key", call.dataset.call ?? "");
  // If this fails, the call comes back on the next page, and can be dismissed again.
  fetch(form.action, { method: "POST", body, keepalive: true }).catch(() => {});
  dismissed.add(call.dataset.call);
  call.remove();
  if (isUrgent(call)) setTitle({ call: "" });
  const [inDialog] = all("dialog[open] > form button");
  (inDialog ?? one("#main")).focus({ preventScroll: true });
}

for (const { dataset } of all("[data-answered-call]")) localStorage.setItem(ANSWERED, dataset.answeredCall ?? "");

// The Back button can bring a page back just as it was left.
addEventListener("pageshow", () => delete document.body.dataset.answering);

if (bar) {
  lend(bar, "dialog", "append");
  for (const form of all("#answer-call")) form.addEventListener("submit", dismiss);
  listen("calls", showCalls);
}
