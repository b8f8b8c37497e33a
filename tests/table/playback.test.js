import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../static/table/playback.js";
import { stopClocks } from "../page.js";
import { later, scored, view } from "./views.js";

/** `played` is each move that was drawn, with its time. */
function watch(t, first, beat = 100) {
  const [wait, played] = [stopClocks(t), []];
  const draw = (frame, moved) => moved && played.push(`${frame.moves.at(-1)} ${Date.now()}`);
  const gather = () => played.push("gathered");
  return { playback: new Playback(first, () => beat, draw, gather), played, wait };
}

test("your move shows at once, and the answers a beat apart", (t) => {
  const { playback, played, wait } = watch(t, view());
  playback.anticipate("7S");
  playback.receive(later());
  wait(199);
  assert.deepEqual(playback.frame.legal, []);
  wait(1);
  assert.deepEqual(played, ["7S 0", "pass 100", "8S 200"]);
  assert.deepEqual(playback.frame.legal, ["9S"]);
});

test("the instant pace waits for nothing", (t) => {
  const { playback, played } = watch(t, view(), 0);
  playback.receive(later());
  assert.deepEqual(played, ["7S 0", "pass 0", "8S 0"]);
});

test("a hidden page waits for nothing", (t) => {
  const { playback } = watch(t, view());
  document.hidden = true;
  playback.receive(scored());
  document.hidden = false;
  assert.equal(playback.frame.phase, "scored");
});

test("a long backlog takes four beats at most", (t) => {
  const { playback, played, wait } = watch(t, view());
  playback.receive(view({ moves: Array(20).fill("pass"), movers: Array(20).fill(1) }));
  wait(200);
  assert.equal(played.length, 11);
  wait(200);
  assert.equal(playback.frame.caughtUp, true);
});

test("a move outlasts other news, and is taken back if refused", (t) => {
  const { playback } = watch(t, view());
  playback.anticipate("7S");
  playback.receive(view());
  assert.deepEqual(playback.frame.down, ["7S"]);
  assert.equal(playback.retract(), true);
  assert.deepEqual([playback.frame.down, playback.frame.legal], [[], ["7S"]]);
  assert.equal(playback.retract(), false);
});

test("an undo shows at once", (t) => {
  const { playback, played } = watch(t, later());
  playback.receive(view());
  assert.deepEqual([playback.frame.moves, playback.frame.caughtUp, played], [[], true, []]);
});

test("a new round starts empty, even if it begins with the same moves", (t) => {
  const { playback, played, wait } = watch(t, scored());
  playback.receive(later({ round: 2 }));
  assert.deepEqual(playback.frame.moves, []);
  wait(300);
  assert.deepEqual(played, ["gathered", "7S 100", "pass 200", "8S 300"]);
});

test("a deal is not lost to what comes while the cards are being gathered", (t) => {
  const { playback, wait } = watch(t, scored(), 0);
  playback.receive(later({ round: 2 }));
  playback.retract();
  wait(1);
  assert.deepEqual([playback.frame.view.round, playback.frame.legal], [2, ["9S"]]);
});

test("the last card stays in sight for two beats", (t) => {
  const { playback, wait } = watch(t, later());
  playback.receive(scored());
  wait(199);
  assert.equal(playback.frame.phase, "playing");
  wait(1);
  assert.equal(playback.frame.phase, "scored");
});

test("the player can cut that short", (t) => {
  const { playback } = watch(t, later());
  playback.receive(scored());
  playback.stopLingering();
  assert.equal(playback.frame.phase, "scored");
});

/** Your 7♠ and 9♠ were forced, and the turn has come back. */
const afterForcedMoves = (fields) =>
  later({
    autoplay: true,
    moves: ["7S", "pass", "8S", "9S", "pass", "10S"],
    movers: [0, 1, 2, 0, 1, 2],
    forced: [0, 3],
    legal: ["JS", "7H"],
    ...fields,
  });

test("a forced move has a whole beat on each side, and the others hurry towards it", (t) => {
  const { playback, played, wait } = watch(t, view());
  playback.receive(afterForcedMoves());
  wait(150);
  assert.deepEqual([playback.frame.coming, playback.frame.forced, playback.frame.legal], ["9S", ["7S"], []]);
  wait(1000);
  assert.deepEqual(played, ["7S 0", "pass 100", "8S 140", "9S 240", "pass 340", "10S 440"]);
});

test("forced moves from before the page opened are shown, unless a clock is running", (t) => {
  assert.deepEqual(watch(t, afterForcedMoves()).playback.frame.moves, []);
  assert.equal(new Playback(afterForcedMoves({ clock: 30 })).frame.caughtUp, true);
  assert.equal(
    new Playback(afterForcedMoves({ forced: [3] })).frame.caughtUp,
    true,
    "A choice shows that they were here.",
  );
});

test("a move that is about to be made for you is not offered, but dropping out is", () => {
  const frameOf = (legal) => new Playback(later({ autoplay: true, legal })).frame;
  assert.deepEqual([frameOf(["9S"]).coming, frameOf(["9S"]).legal], ["9S", []]);
  assert.deepEqual([frameOf(["out"]).coming, frameOf(["out"]).legal], [null, ["out"]]);
});
