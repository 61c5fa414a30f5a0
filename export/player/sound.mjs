/** A few short tunes, made on the spot. */

import { save, saved } from "./saved.mjs";

/** Semitones above the A of 440 Hz. */
const TUNES = {
  tick: [12],
  timeUp: [7, 0],
  great: [3, 7, 10, 15],
  good: [3, 10],
  poor: [-2, -5],
  fanfare: [3, 7, 10, 15, 10, 15, 19],
};
const NOTE_SECONDS = 0.11;
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let audio;

export function isSoundOn() {
  return saved("sound") !== "off";
}

/** @param {boolean} isOn */
export function setSound(isOn) {
  save("sound", isOn ? "on" : "off");
}

/** Browsers let sound begin only in answer to a click or a key. */
export function wakeSound() {
  if (!isSoundOn() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} name */
export function playTune(name) {
  if (!isSoundOn() || document.hidden || audio?.state !== "running") return;
  for (const [place, semitones] of TUNES[name].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
