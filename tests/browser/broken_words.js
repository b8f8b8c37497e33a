/** Lists the names, words and numbers that are broken across lines or cut short. It is evaluated in the browser. */
async () => {
  // A part that has just been fetched again has its names fitted at the start of the next frame.
  await new Promise(requestAnimationFrame);

  /** No seat has room for more in letters that can be read, and the score sheet has the whole name. */
  const [MAX_SEAT_NAME_LENGTH, LONGEST] = [11, 20];
  const WORD = /[\p{sc=Latin}\p{sc=Devanagari}\d]+/gu;
  /** Japanese sentences may break anywhere, but a name may not. */
  const WORD_OF_A_NAME = /[\p{L}\p{M}\d]+/gu;

  function isCutShort(name) {
    const letters = new Range();
    letters.selectNodeContents(name);
    const [needed, given] = [letters, name].map((each) => each.getBoundingClientRect());
    return (
      needed.width > given.width + 0.05 || needed.height > given.height + parseFloat(getComputedStyle(name).fontSize)
    );
  }

  const seen = [...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen, code, .card, .present"),
  );
  const faults = seen.flatMap((element) => {
    const isName = element.matches("bdi");
    const longest = element.matches(".seat .name") ? MAX_SEAT_NAME_LENGTH : LONGEST;
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const broken = texts.flatMap((node) =>
      [...node.data.matchAll(isName ? WORD_OF_A_NAME : WORD)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        return lines.size > 1 && word.length <= longest ? [`“${word}” is broken across lines`] : [];
      }),
    );
    const isCut = element.matches(".name") && isCutShort(element);
    return isCut && element.textContent.length <= longest ? [`“${element.textContent}” is cut short`] : broken;
  });
  return [...new Set(faults)];
};
