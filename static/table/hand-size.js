/** How large the cards in hand can be. */

/** In pixels. The gaps are those of hand.css, and the margins leave room for a raised card's ring. */
const GAP = { across: 4, down: 10 };
const MARGIN = { across: 14, down: 18 };
const FINGER = 44;
/** A card's height for each pixel of its width. */
const TALLEST = 1.4;
const MAX_ROWS = 4;
/** The last few cards grow to no more than this many times their size in a full hand. */
const MAX_GROWTH = 1.6;

/**
 * @param {{width: number, height: number}} box
 * @param {number} held
 * @param {number} dealt
 * @param {number} squattest The least height for each pixel of width, unless a card would be too narrow to tap.
 */
export function cardSize(box, held, dealt, squattest) {
  /**
   * @param {number} count
   * @param {number} widest
   */
  function best(count, widest) {
    const choices = Array.from({ length: MAX_ROWS }, (_, index) => {
      const [rows, abreast] = [index + 1, Math.ceil(count / (index + 1))];
      const across = (box.width - MARGIN.across + GAP.across) / abreast - GAP.across;
      const down = (box.height - MARGIN.down + GAP.down) / rows - GAP.down;
      const width = Math.min(across, widest, Math.max(down / squattest, FINGER));
      return { width, height: Math.min(down, width * TALLEST), row: abreast * (width + GAP.across) + GAP.across };
    });
    const size = (/** @type {{width: number, height: number}} */ card) => Math.min(card.width, card.height);
    return choices.reduce((one, other) => (size(other) > size(one) ? other : one));
  }
  return best(held, MAX_GROWTH * best(dealt, Infinity).width);
}
