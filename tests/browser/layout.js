/** Lists what covers, spills or is cut off on the page as it stands. It is evaluated in the browser. */
() => {
  const BOXES =
    ".card, button, .button, .rounds a, progress, .chart, .seat, .standing, .bubble, .said, .clock, .coach, .advice," +
    ".going-out, .prompt, .notice, .moral, #hand, .segments label";
  /** A seat and a line of the last turns have a fixed size, and the score sheet has the whole name. */
  const MAY_BE_SHORTENED = ".seat .name, .turns .name, .open-hand .name, .corner .name, .present";
  const SLACK = 2;

  const [dialog, curtain] = ["dialog[open]", "#curtain:not([hidden])"].map((each) => document.querySelector(each));
  const isBehindResult = (element) => curtain && element.closest(".table") && !element.closest(".curtain, .prompt");
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(element).clipPath !== "inset(50%)" &&
    !element.closest(".unseen, .skip, .sprites, .chart *, .card *, .fan") &&
    (dialog || !isBehindResult(element));

  function linesOf(node) {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()];
  }

  const pieces = [...(dialog ?? document.body).querySelectorAll("*")].filter(isSeen).flatMap((element) => {
    const words = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const name = `<${element.localName} ${element.id || element.getAttribute("class") || ""}>`;
    const lines = words.flatMap((node) => linesOf(node).map((box) => ({ box, name: `“${node.data.trim()}”` })));
    const own = element.matches(BOXES) ? [{ box: element.getBoundingClientRect(), name, isBox: true }] : [];
    return [...own, ...lines].filter(({ box }) => box.width && box.height).map((piece) => ({ ...piece, element }));
  });

  const isWider = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const isTaller = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const shared = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });

  const faults = new Set();
  for (const piece of pieces) {
    const { element, name, isBox } = piece;
    let scrolls = false;
    for (let frame = isBox ? element.parentElement : element; frame; frame = frame.parentElement) {
      const [{ overflowY }, edges] = [getComputedStyle(frame), frame.getBoundingClientRect()];
      scrolls ||= overflowY === "auto";
      const confines = overflowY !== "visible" || (frame.matches(BOXES) && !element.matches(".bubble, .clock"));
      const isOut = isWider(piece.box, edges) || (!scrolls && isTaller(piece.box, edges));
      if (confines && isOut && !frame.matches(MAY_BE_SHORTENED)) faults.add(`${name} does not fit .${frame.className}`);
      if (overflowY !== "visible") piece.box = shared(piece.box, edges);
      if (overflowY === "auto" && frame.clientHeight < Math.min(frame.scrollHeight - SLACK, 100)) {
        faults.add(`.${frame.className} is too small to scroll in`);
      }
      if (frame === dialog) break;
    }
    if (isWider(piece.box, { left: 0, right: innerWidth })) faults.add(`${name} leaves the screen`);
    if (element.matches(".bubble") && linesOf(element.firstChild).length > 1) faults.add(`${name} wraps`);
  }

  const holds = (one, other) => one.isBox && one.element.contains(other.element);
  // The rest of a dialog or a result scrolls under what is pinned in it.
  const isPinned = ({ element }) => {
    const part = element.closest(":is(dialog, .result) > *");
    return part !== null && getComputedStyle(part).position === "sticky";
  };
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(index + 1)) {
      const { left, right, top, bottom } = shared(one.box, other.box);
      if (right - left <= SLACK || bottom - top <= SLACK) continue;
      if (one.element === other.element || holds(one, other) || isPinned(one) !== isPinned(other)) continue;
      // A line's box is taller than its letters.
      const leading = Math.max(...[one, other].map(({ isBox, box }) => (isBox ? 0 : (box.bottom - box.top) / 6)));
      if (bottom - top > SLACK + leading) faults.add(`${one.name} overlaps ${other.name}`);
    }
  }
  return [...faults];
};
