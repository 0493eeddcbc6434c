// Ways to measure sound, for the command's tests and the browser's. A sound is an array of values
// from -1 to 1, at 48 kHz.
import { buildSync } from "esbuild";

export const RATE = 48_000;
export const FRAME = RATE / 60;

export function importTypeScript(path) {
  const options = { entryPoints: [path], bundle: true, platform: "node", format: "esm" };
  const [{ text }] = buildSync({ ...options, write: false }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}

/** Reads 8 and 16 bits, and shares nothing with the core's reader. */
export function readWav(bytes) {
  const chunks = {};
  for (let at = 12; at + 8 <= bytes.length; ) {
    const size = bytes.readUInt32LE(at + 4);
    chunks[bytes.toString("latin1", at, at + 4)] = bytes.subarray(at + 8, at + 8 + size);
    at += 8 + size + (size % 2);
  }
  const { "fmt ": format, data } = chunks;
  const [count, width] = [format.readUInt16LE(2), format.readUInt16LE(14) / 8];
  const value = (at) => (width === 1 ? data[at] / 128 - 1 : data.readInt16LE(at) / 32_768);
  const channel = (number) =>
    new Float32Array(data.length / count / width).map((_, i) =>
      value((i * count + number) * width),
    );
  return { rate: format.readUInt32LE(4), left: channel(0), right: channel(count - 1) };
}

export const peak = (sound) => sound.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** A click is a step far larger than the sound's own. */
export const largestStep = (sound) => peak(sound.slice(1).map((value, i) => value - sound[i]));

/** The height of the sine of that pitch in a sound (Goertzel's method, under a Welch window). */
export function levelAt(sound, hz) {
  const factor = 2 * Math.cos((2 * Math.PI * hz) / RATE);
  let last = 0;
  let before = 0;
  for (let i = 0; i < sound.length; i++) {
    const window = (6 * i * (sound.length - i)) / sound.length ** 2;
    const next = sound[i] * window + factor * last - before;
    before = last;
    last = next;
  }
  return (2 * Math.sqrt(last ** 2 + before ** 2 - factor * last * before)) / sound.length;
}

/** The whole number from -reach to reach that scores highest. */
export function best(reach, score) {
  const scores = Array.from({ length: 2 * reach + 1 }, (_, i) => score(i - reach));
  return scores.indexOf(Math.max(...scores)) - reach;
}

/** How far from `hz` the strongest pitch within a semitone of it lies. */
export const centsOff = (sound, hz) =>
  best(100, (cents) => levelAt(sound, hz * 2 ** (cents / 1200)));

/** Where a sound begins after a video frame or more of silence, in samples. */
export function onsets(sound, threshold = 0.01) {
  const found = [];
  let lastLoud = -Infinity;
  sound.forEach((value, i) => {
    if (Math.abs(value) < threshold) return;
    if (i - lastLoud > FRAME) found.push(i);
    lastLoud = i;
  });
  return found;
}
