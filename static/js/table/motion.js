/** Cards in motion. Each is already in its place, and only seems to be arriving. */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {number} ms
 */
export function flyFrom(element, from, ms) {
  if (stillness.matches || ms === 0) return;
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (x === 0 && y === 0) return;
  const scale = Math.min(from.width / to.width, from.height / to.height);
  element.animate([{ transform: `translate(${x}px, ${y}px) scale(${scale})` }, { transform: "none" }], {
    duration: ms,
    easing: "cubic-bezier(0.25, 0.7, 0.3, 1)",
  });
}
