/** The status line, the last turns, and the news of each turn for those who listen. */

/** @import { Frame } from "./frame.js" */

import { notifyIfHidden, setTitle } from "../site/calling.js";
import { all, make, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { sound } from "../site/sounds.js";
import { isCard, label } from "./cards.js";
import { coachsLine } from "./coach.js";
import { DROP, GIVE } from "./moves.js";
import { speak, withCardsNamed } from "./speech.js";
import { faceDownInWords, newsInWords, statusOf } from "./words.js";

const RECENT_TURNS = 6;

/** The positions last spoken of, so that a dropped link or a refusal has nothing said twice. */
const said = { move: "", turn: "", coach: "" };
/** @type {Map<string, HTMLElement>} The last turns' lines, by what they tell, so that each is written only once. */
let lines = new Map();

/** @param {Frame} frame */
export function speakMove(frame) {
  if (said.move !== frame.position) speak(newsInWords(frame));
  said.move = frame.position;
}

/** @param {Frame} frame */
export function drawCommentary(frame) {
  const [headline, detail] = statusOf(frame);
  const status = one("#status");
  // New elements, because old ones would be seen to slide as the line's length changed.
  if (status.textContent !== `${headline} ${detail}`) {
    const bold = make("b", "");
    bold.append(...withCardsNamed(headline));
    status.replaceChildren(bold, " ", ...withCardsNamed(detail));
  }
  for (const round of all("#round")) setText(round, String(frame.view.round));
  drawLastTurns(frame);
  setTitle({ state: frame.legal.length > 0 ? gettext("Your turn") : "" });

  if (frame.legal.length > 0 && said.turn !== frame.position) {
    const line = coachsLine(frame) ?? "";
    speak(`${headline} ${line && line !== said.coach ? line : detail}`);
    Object.assign(said, { turn: frame.position, coach: line });
    sound("turn");
    notifyIfHidden(gettext("Your turn"));
  }
}

/** @param {Frame} frame */
function drawLastTurns(frame) {
  const before = lines;
  lines = new Map();
  for (const index of [...frame.moves.keys()].slice(-RECENT_TURNS).reverse()) {
    const turn = [frame.view.round, index, frame.moves[index], frame.nameOf(frame.mover(index))].join(" ");
    lines.set(turn, before.get(turn) ?? turnLine(frame, index));
  }
  if (`${[...lines.keys()]}` !== `${[...before.keys()]}`) one("#turns").replaceChildren(...lines.values());
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
function turnLine(frame, index) {
  const [seat, move, kind] = [frame.mover(index), frame.moves[index], frame.kindOf(index)];
  const [line, bold] = [make("li", ""), make("b", "")];
  if (kind === GIVE || kind === DROP) {
    line.append(...withCardsNamed(faceDownInWords(frame, index)));
    return line;
  }
  if (isCard(move)) bold.append(...withCardsNamed(label(move)));
  // outerHTML escapes the name.
  const values = { name: make("bdi", frame.nameOf(seat)).outerHTML, card: bold.outerHTML };
  const [yours, theirs] = {
    card: [gettext("You played %(card)s", values), gettext("%(name)s played %(card)s", values)],
    laid: [gettext("%(card)s laid for you", values), gettext("%(card)s laid for %(name)s", values)],
    pass: [gettext("You <b>passed</b>"), gettext("%(name)s <b>passed</b>", values)],
    declined: [gettext("You <b>declined</b> a turn"), gettext("%(name)s <b>declined</b> a turn", values)],
    out: [gettext("You were <b>knocked out</b>"), gettext("%(name)s was <b>knocked out</b>", values)],
  }[kind];
  return Object.assign(line, { innerHTML: seat === frame.view.you ? yours : theirs });
}
