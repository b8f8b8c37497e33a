/** Things in motion. Each is already in its place, and only seems to be arriving. */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions & {duration: number}} timing
 */
export function animate(element, keyframes, timing) {
  if (stillness.matches || timing.duration === 0) return null;
  return element.animate(keyframes, { easing: "cubic-bezier(0.25, 0.7, 0.3, 1)", fill: "backwards", ...timing });
}

/**
 * The transform that would put an element at another place, and make it that size.
 * @param {Element} element
 * @param {DOMRect} place
 */
export function movedTo(element, place) {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(place.width / own.width, place.height / own.height)})`;
}

/**
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} duration
 */
export function flyFrom(element, from, duration) {
  // With large cards, most of the grid is not drawn.
  if (duration > 0 && from.width > 0)
    animate(element, [{ transform: movedTo(element, from) }, { transform: "none" }], { duration });
}

/** @param {Element} element */
export function shake(element) {
  const angles = [0, -4, 4, -2, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
  animate(element, angles, { duration: 260, easing: "linear" });
}
