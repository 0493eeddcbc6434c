// Turns instruments into a MOD file's samples. A sample spans three octaves but sounds best in the
// top one, so an instrument gets a sample for each octave that the song plays it in.
import type { ModSample } from "./formats.ts";
import type { Instrument } from "./instruments.ts";
import { downsample, fadeOut, normalize, noteHz, OVERSAMPLING } from "./signal.ts";

/** ProTracker's three octaves. A key is an index of this table. */
// biome-ignore format: an octave a line
export const PERIODS = [
  856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453,
  428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226,
  214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113,
];
const AMIGA_CLOCK_HZ = 3_546_895;
const keyRateHz = (key: number) => (AMIGA_CLOCK_HZ / 856) * 2 ** (key / 12);

/** The key at which an instrument has its stated timing: the middle of its best octave. */
export const homeKey = (instrument: Instrument) => (instrument.dark ? 18 : 30);

/** The shortest even length, from `atLeast` up, that holds whole cycles to within half a cent. */
function loopLength(cycleLength: number, atLeast: number): number {
  for (let cycles = Math.ceil(atLeast / cycleLength); ; cycles++) {
    const length = 2 * Math.round((cycles * cycleLength) / 2);
    if (Math.abs(length - cycles * cycleLength) < Math.min(0.1, length * 0.0003)) return length;
  }
}

/** Blends the loop's end into what comes before its start, so that the join cannot be heard. */
function joinLoop(values: Float32Array, start: number, length: number): Float32Array {
  const blend = Math.min(length, start / 2);
  return values.slice(0, start + length).map((value, index) => {
    const share = Math.max(0, 1 - (start + length - 1 - index) / blend);
    return value * (1 - share) + (values[index - length] ?? 0) * share;
  });
}

/** The sample on which key 0 sounds the note `lowestNote`. */
export function renderSample(name: string, instrument: Instrument, lowestNote: number): ModSample {
  const rateHz = keyRateHz(homeKey(instrument));
  const hz = noteHz(lowestNote + homeKey(instrument));
  const length = 2 * Math.round((instrument.seconds * rateHz) / 2);
  const { loopSeconds, volume } = instrument;
  const loop =
    loopSeconds === undefined ? 0 : loopLength(rateHz / hz, Math.max(64, loopSeconds * rateHz));

  const fineRateHz = rateHz * OVERSAMPLING;
  const voice = instrument.voice(hz, fineRateHz);
  const fineLength = (length + loop + 16) * OVERSAMPLING; // the filter looks a little ahead
  const values = downsample(
    Float32Array.from({ length: fineLength }, (_, index) => voice(index / fineRateHz)),
  );
  const shaped = loop
    ? joinLoop(values, length, loop)
    : fadeOut(values.slice(0, length), length / 4);
  // An Amiga repeats the first two bytes of a sample that has ended.
  const data = Int8Array.from(normalize(shaped, 127), Math.round).fill(0, 0, 2);
  return { name, volume, data, loopStart: loop ? length : undefined };
}
