/** A few quiet sounds, made on the spot. */

/** @type {Record<string, [hertz: number, start: number, seconds: number, loudness: number][]>} */
const NOTES = {
  card: [
    [190, 0, 0.07, 0.12],
    [1400, 0, 0.02, 0.02],
  ],
  turn: [[784, 0.1, 0.25, 0.035]],
  call: [659, 880, 659, 880].map((hertz, step) => [hertz, 0.22 * step, 0.4, 0.09]),
  win: [523, 659, 784, 1047].map((hertz, step) => [hertz, 0.11 * step, 0.5, 0.06]),
};
const MIN_GAP_SECONDS = 0.06;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Record<string, number>} */
const playedAt = {};

const isOn = () => document.body.dataset.sound === "true";

// iOS starts sound only from inside a tap, and stops it again for a call or a locked screen.
for (const gesture of ["click", "touchend", "keydown"]) document.addEventListener(gesture, wake, { capture: true });

function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {"card" | "turn" | "call" | "win"} name */
export function sound(name) {
  // A call often comes to a page that has not been touched. A tap on the one before it is enough for some browsers.
  if (name === "call") wake();
  if (!isOn() || !audio) return;
  const now = audio.currentTime;
  if (now < playedAt[name] + MIN_GAP_SECONDS) return;
  playedAt[name] = now;
  for (const [frequency, start, seconds, loudness] of NOTES[name]) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, now + start).linearRampToValueAtTime(loudness, now + start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, now + start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.onended = () => volume.disconnect();
    tone.start(now + start);
    tone.stop(now + start + seconds);
  }
}
