/** The review's controls. The whole round is already in the page, so no step makes a request. */

import { copy } from "../site/copy.js";
import { all, onClick, one, setText, setUsable } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { redraw } from "../site/parts.js";
import { onKeys } from "../site/shortcuts.js";
import { allHands, drawPosition, END, script, whyUngraded } from "./position.js";
import { awaitJudge } from "./waiting.js";

const AUTOPLAY_MS = 900;
/** Browsers refuse to change the address too often, which a dragged scrubber would. */
const SETTLED_MS = 150;

const scrubber = /** @type {HTMLInputElement} */ (one("#scrubber"));
let turn = script.turn;
let autoplay = 0;
let naming = 0;
/** Until the reader picks a turn, the page goes to the worst choice as soon as that is known. */
let hasChosen = new URLSearchParams(location.search).has("turn");

/** @param {number} wanted */
function show(wanted) {
  const stepped = wanted === turn + 1 && wanted <= END;
  turn = Math.min(Math.max(wanted, 1), END);
  drawPosition(turn, stepped);
  drawVerdicts();
  scrubber.value = String(turn);
  one("#from-turn").setAttribute("value", String(turn));
  const from = script.starts[turn - 1];
  const playOn = from === turn ? gettext("Play on from here") : gettext("Play on from turn %(turn)s", { turn: from });
  setText(one("#play-on"), playOn);
  setUsable(one("#back"), turn > 1);
  setUsable(one("#forward"), turn < END);
  for (const link of all("[data-hand] > a")) link.setAttribute("href", addressOf(link.parentElement?.dataset.hand));
  clearTimeout(naming);
  if (hasChosen || one("#grades").dataset.worst)
    naming = setTimeout(() => history.replaceState(null, "", addressOf(script.seat)), SETTLED_MS);
}

/** @param {number | string | undefined} seat */
const addressOf = (seat) => `?seat=${seat}&turn=${turn}`;

function drawVerdicts() {
  const ticks = all(".ticks i");
  for (const [index, tick] of ticks.entries()) tick.classList.toggle("now", index + 1 === turn);
  for (const verdict of all("[data-turn]")) {
    verdict.hidden = Number(verdict.dataset.turn) !== turn;
    ticks[Number(verdict.dataset.turn) - 1].dataset.verdict = verdict.dataset.verdict;
  }
  for (const note of all("#ungraded")) note.hidden = turnsOf("[data-turn]").includes(turn);
  for (const why of all("#why-ungraded")) setText(why, whyUngraded(turn));
  for (const next of all("#next-mistake")) setUsable(next, turnsOf('[data-turn][data-verdict="mistake"]').length > 0);
}

/** @param {string} selector */
const turnsOf = (selector) => all(selector).map((verdict) => Number(verdict.dataset.turn));

/** @param {number} wanted */
function go(wanted) {
  setAutoplay(false);
  show(wanted);
}

/**
 * Goes to the next such turn, and round to the first after the last.
 * @param {string} selector
 */
function goToNext(selector) {
  const turns = turnsOf(selector);
  go(turns.find((other) => other > turn) ?? turns[0] ?? turn);
}

/** @param {boolean} on */
function setAutoplay(on) {
  hasChosen = true;
  clearInterval(autoplay);
  autoplay = on ? setInterval(() => (turn + 1 < END ? show(turn + 1) : go(END)), AUTOPLAY_MS) : 0;
  one("#autoplay").setAttribute("aria-pressed", String(on));
  if (on) show(turn < END ? turn + 1 : 1);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowleft: () => go(turn - 1),
  arrowright: () => go(turn + 1),
  home: () => go(1),
  end: () => go(END),
  m: () => goToNext('[data-turn][data-verdict="mistake"]'),
  " ": () => setAutoplay(!autoplay),
};

onKeys(KEYS, ({ key }) => key === " " && Boolean(document.activeElement?.matches("button, summary, [type=checkbox]")));
onClick("#back", KEYS.arrowleft);
onClick("#forward", KEYS.arrowright);
onClick("#autoplay", KEYS[" "]);
onClick("#next-mistake", KEYS.m);
onClick("#next-choice", () => {
  goToNext("[data-turn]");
  scrubber.focus({ preventScroll: true });
});
scrubber.addEventListener("input", () => go(scrubber.valueAsNumber));
onClick("#copy", (button) => copy(script.address + addressOf(script.seat), button));
allHands.addEventListener("change", () => {
  sessionStorage.setItem("hands", allHands.checked ? "all" : "own");
  show(turn);
});

/** @param {string} url */
async function fetchGrades(url) {
  await redraw(["#grades"], url);
  const { worst } = one("#grades").dataset;
  if (worst && !hasChosen) show(Number(worst));
  else drawVerdicts();
}

allHands.checked = sessionStorage.getItem("hands") !== "own";
one(".scrubber").style.setProperty("--marks", String(END));
one(".open-hands").style.setProperty("--places", String(script.most_cards));
one(".open-hands").style.setProperty("--half-places", String(Math.ceil(script.most_cards / 2)));
one(".rounds ol").scrollLeft = one(".rounds [aria-current]").offsetLeft - one(".rounds ol").offsetLeft;
show(turn);
awaitJudge("#grades", fetchGrades);
