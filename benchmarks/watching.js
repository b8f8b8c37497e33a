/** Runs before the page's own scripts, and notes what benchmarks/smoothness.py reports. */

/** @type {{tasks: number[], shifts: string[], answers: number[]}} */
const noted = { tasks: [], shifts: [], answers: [] };

/** @typedef {PerformanceEntry & {value: number, sources: {node: Node | null}[]}} Shift */

/** Play begins once the hand first lights up. Until then the page is loading. */
let playingSince = Infinity;

new PerformanceObserver((found) => {
  for (const task of found.getEntries()) if (task.startTime > playingSince) noted.tasks.push(task.duration);
}).observe({ type: "longtask" });

// Even those just after a click, which the usual score forgives.
new PerformanceObserver((found) => {
  for (const { value, sources } of /** @type {Shift[]} */ (found.getEntries())) {
    const elements = sources.map(({ node }) => (node instanceof Element ? node : node?.parentElement));
    // The hand closes up on purpose.
    const moved = elements.filter((element) => !element?.closest(".room, .held")).map((element) => element?.className);
    if (moved.length > 0) noted.shifts.push(`${value.toFixed(4)} (${moved})`);
  }
}).observe({ type: "layout-shift", buffered: true });

// A timer set during a frame runs once that frame has been painted.
addEventListener("click", ({ target, timeStamp }) => {
  if (!(target instanceof HTMLElement && target.dataset.card)) return;
  requestAnimationFrame(() => setTimeout(() => noted.answers.push(performance.now() - timeStamp)));
});

/** Clicks whatever there is to do, a task at a time as a person would, until the match is over. */
async function playMatch() {
  while (!document.querySelector('#curtain:not([hidden]) [data-shows^="finished"]')) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const next = document.querySelector(
      ':is(#hand button, #pass)[aria-disabled="false"], #curtain:not([hidden]) #next',
    );
    if (!(next instanceof HTMLElement)) continue;
    playingSince = Math.min(playingSince, performance.now());
    if (next.ariaDisabled !== "true") next.click();
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return noted;
}

Object.assign(window, { playMatch });
