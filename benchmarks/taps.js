/** Plays a match for benchmarks/taps.py, as somebody who thinks before every tap. */

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} thinkingMs */
async function tapThroughMatch(thinkingMs) {
  const counted = { choices: 0, forced: 0, nextRounds: 0, seconds: 0 };
  const began = performance.now();
  while (!document.querySelector('#curtain:not([hidden]) [data-shows^="finished"]')) {
    await wait(20);
    const moves = document.querySelectorAll(':is(#hand button, #pass)[aria-disabled="false"]');
    const next = document.querySelector('#curtain:not([hidden]) #next:not([aria-disabled="true"])');
    const tapped = next ?? moves[0];
    if (!(tapped instanceof HTMLElement)) continue;
    await wait(thinkingMs);
    counted[next ? "nextRounds" : moves.length > 1 ? "choices" : "forced"]++;
    tapped.click();
    while (next?.closest("#curtain:not([hidden])")) await wait(20);
  }
  return { ...counted, seconds: (performance.now() - began) / 1000 };
}

/** @param {number} thinkingMs */
const startTapping = (thinkingMs) => {
  tapThroughMatch(thinkingMs).then((counted) => Object.assign(window, { counted }));
};

Object.assign(window, { startTapping });
