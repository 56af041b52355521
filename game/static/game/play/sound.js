// Wooden clicks and a chime, made on the spot so that there is nothing to download.
import { isOn } from "../common/preferences.js";

/** Each knock's pitch, and the seconds from one to the next. */
const SOUNDS = {
  select: { pitches: [1500], gap: 0 },
  match: { pitches: [784, 1175], gap: 0.19 },
  blocked: { pitches: [260], gap: 0 },
  shuffle: { pitches: [1300, 900, 1600, 1050, 1450, 950], gap: 0.045 },
  win: { pitches: [523, 659, 784, 1047, 1319], gap: 0.14 },
};
/** A struck block rings at these multiples of its pitch, and the higher ones die sooner. */
const OVERTONES = [1, 2.76];
/** Each match that follows this soon goes one step up a pentatonic scale, given in semitones. */
const QUICK_MS = 4000;
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
/** @type {AudioContext | undefined} */
let audio;
let run = { step: 0, at: -QUICK_MS };

function nextRise() {
  const at = performance.now();
  run = { step: at - run.at < QUICK_MS ? Math.min(run.step + 1, SCALE.length - 1) : 0, at };
  return 2 ** (SCALE[run.step] / 12);
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume(); // A locked screen suspends it.
  const ring = name === "win" ? 0.2 : name === "match" ? 0.05 : 0.012;
  const rise = name === "match" ? nextRise() : 1;
  for (const [index, pitch] of SOUNDS[name].pitches.entries()) {
    const start = audio.currentTime + index * SOUNDS[name].gap;
    for (const overtone of OVERTONES) {
      const tone = new OscillatorNode(audio, { frequency: pitch * rise * overtone });
      const volume = new GainNode(audio, { gain: 0.22 / overtone });
      volume.gain.setTargetAtTime(0, start, ring / overtone);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + ring * 8);
    }
  }
}
