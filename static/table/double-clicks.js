/** The table can answer between the halves of a double click, and the second would then do something else. */

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 20;

export function ignoreDoubleClicks() {
  // On the window, to come before every other listener.
  addEventListener("click", ignoreSecondClick, { capture: true });

  // iOS counts every tap as a first click.
  let last = { at: -Infinity, x: 0, y: 0 };
  document.addEventListener("touchend", (event) => {
    const [{ clientX: x, clientY: y }, at] = [event.changedTouches[0], event.timeStamp];
    const isSecond = at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    if (isSecond && event.cancelable) event.preventDefault();
    last = { at, x, y };
  });
}

/** @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
