// The bytes of a four-channel ProTracker ("M.K.") file.
import type { Sample } from "./song-samples.ts";

export const CHANNELS = 4;
export const PATTERN_ROWS = 64;

export interface Cell {
  /** Counts from 1. */
  sample?: number;
  period?: number;
  effect?: number;
  /** The effect may give its place to a command that the song needs. */
  carried?: boolean;
}
export type Row = Cell[];

function limit(count: number, most: number, what: string): void {
  if (count > most) throw new Error(`${count} ${what}, and a MOD file holds ${most}`);
}

function patternBytes(rows: readonly Row[]): Buffer {
  const bytes = Buffer.alloc(PATTERN_ROWS * CHANNELS * 4);
  rows.flat().forEach(({ sample = 0, period = 0, effect = 0 }, index) => {
    bytes.writeUInt16BE(((sample >> 4) << 12) | period, 4 * index);
    bytes.writeUInt16BE(((sample & 15) << 12) | effect, 4 * index + 2);
  });
  return bytes;
}

function sampleHeader(sample: Sample | undefined): Buffer {
  const bytes = Buffer.alloc(30);
  const { name = "", volume = 0, data = [], loopStart } = sample ?? {};
  limit(data.length, 131_070, `bytes in the sample "${name}"`);
  limit(volume, 64, `as the volume of "${name}"`);
  bytes.write(name, 0, 22, "latin1");
  bytes.writeUInt16BE(data.length / 2, 22);
  bytes.writeUInt8(volume, 25);
  bytes.writeUInt16BE((loopStart ?? 0) / 2, 26);
  bytes.writeUInt16BE(loopStart === undefined ? 1 : (data.length - loopStart) / 2, 28);
  return bytes;
}

/** `patterns` are in playing order. Those that are alike are stored once. */
export function modFile(title: string, samples: Sample[], patterns: readonly Row[][]): Buffer {
  const stored: Buffer[] = [];
  const order = patterns.map(patternBytes).map((bytes) => {
    const earlier = stored.findIndex((other) => other.equals(bytes));
    return earlier >= 0 ? earlier : stored.push(bytes) - 1;
  });
  limit(samples.length, 31, `samples (${samples.map(({ name }) => name).join(", ")})`);
  limit(order.length, 128, "patterns of 64 rows to play");
  limit(stored.length, 64, "different patterns of 64 rows");

  const name = Buffer.alloc(20);
  name.write(title, "latin1");
  const sequence = Buffer.alloc(130);
  sequence.set([order.length, 127, ...order]);
  return Buffer.concat([
    name,
    ...Array.from({ length: 31 }, (_, index) => sampleHeader(samples[index])),
    sequence,
    Buffer.from("M.K."),
    ...stored,
    ...samples.map(({ data }) => new Uint8Array(data.buffer)),
  ]);
}
