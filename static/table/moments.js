/** Dealing, going out and winning. None holds up play, and any click or key ends it. */

/** @import { Frame } from "./frame.js" */

import { all, make, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { sound } from "../site/sounds.js";
import { deck } from "./cards.js";
import { onGrid } from "./grid.js";
import { animate, movedTo } from "./motion.js";

const MAX_DEAL_MS = 800;
const CONFETTI = 24;

/** @type {(Animation | null)[]} */
let running = [];

export function skipMoments() {
  for (const animation of running) animation?.finish();
  running = [];
}

/** @param {number} beat */
export function showDealing(beat) {
  skipMoments();
  if (beat === 0) return;
  const [pile, whole] = [onGrid(`${deck.seven}H`).getBoundingClientRect(), Math.min(1.3 * beat, MAX_DEAL_MS)];
  const cards = all("#hand button").map((card) => ({ card, transform: movedTo(card, pile) }));
  running = cards.map(({ card, transform }, index) =>
    animate(
      card,
      [
        { transform, opacity: 0 },
        { transform: "none", opacity: 1 },
      ],
      { duration: 0.4 * whole, delay: 0.05 * whole * index },
    ),
  );
}

/** @param {Frame} frame */
export function drawGoingOut(frame) {
  const [banner, seat] = [one("#going-out"), frame.phase === "playing" ? frame.wentOut : null];
  if (banner.hidden === (seat === null)) return;
  banner.hidden = seat === null;
  if (seat === null) return;
  const name = frame.nameOf(seat);
  setText(banner, seat === frame.view.you ? gettext("You are out!") : gettext("%(name)s is out!", { name }));
  const popping = [{ scale: 0.4, opacity: 0 }, { scale: 1.12 }, { scale: 1, opacity: 1 }];
  running.push(animate(banner, popping, { duration: 380 }));
}

export function showWinning() {
  sound("win");
  const sky = one("#confetti");
  for (let count = 0; count < CONFETTI; count++) {
    const piece = sky.appendChild(make("i", ""));
    piece.style.left = `${(100 * (count + Math.random())) / CONFETTI}%`;
    const landed = `translate(${80 * Math.random() - 40}px, 105vh) rotate(${720 * Math.random() - 360}deg)`;
    const timing = { duration: 1400 + 700 * Math.random(), delay: 500 * Math.random(), easing: "ease-in" };
    const falling = animate(piece, [{ transform: "none" }, { transform: landed }], timing);
    running.push(falling);
    if (falling) falling.onfinish = () => piece.remove();
    else piece.remove();
  }
}
