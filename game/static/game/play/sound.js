// Soft clicks and chimes, made on the spot so that there is nothing to download.
import { isOn } from "../shared/preferences.js";

const TUNES = {
  select: [880],
  match: [660, 990],
  blocked: [160],
  shuffle: [420, 520, 380, 560],
  win: [523, 659, 784, 1047, 1319],
};
/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume(); // A locked screen suspends it.
  const length = name === "win" ? 0.5 : 0.12;
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + (index * length) / 3;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0.09 });
    volume.gain.setTargetAtTime(0, start, length / 4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  }
}
