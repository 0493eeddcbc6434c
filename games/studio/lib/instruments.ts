// The instruments that every song knows by name. All are in tune at any octave (A4 is 440 Hz).
//
//   Leads, which hold      square  pulse  thin  sawlead  flute  reed  brass
//   Pads, which hold       strings  warm  organ  choir
//   Basses                 bass  subbass (both hold)  pickbass  acid  fmbass
//   Plucks, which fade     pluck  harp  piano  marimba  chip (for arpeggios)
//   Bells, which fade      bell  musicbox  glass
//   Drums                  kick  snare  clap  hat  openhat  crash  tom  lowtom  rim  shaker
//
// A song may add its own, or change one:
//
//   instruments: {
//     soft: { ...INSTRUMENTS.flute, volume: 20 },
//     buzz: { volume: 30, seconds: 0.3, voice: (hz) => (t) => saw(hz * t) * decay(t, 0.1) },
//   }
import {
  decay,
  filter,
  pulse,
  saw,
  sine,
  square,
  triangle,
  type Wave,
  whiteNoise,
} from "./signal.ts";

export interface Instrument {
  /** 0 to 64. The sound is first scaled to full height. */
  volume: number;
  /** How long it sounds or, if it holds, how long it takes to settle. */
  seconds: number;
  /** Makes it hold, by repeating about this much more of it. 0 suits a steady wave. */
  loopSeconds?: number;
  /** It has no treble, so half the sample rate will do. */
  dark?: boolean;
  /** It has no pitch, and is played by its name. */
  drum?: boolean;
  /** Returns the sound as a function of seconds, which is called in order at `rateHz`. */
  voice(hz: number, rateHz: number): (seconds: number) => number;
}

const rise = (seconds: number, over: number) => Math.min(1, seconds / over);

/** A sum of sines: the first weight is the fundamental's. */
const harmonics =
  (...weights: number[]): Wave =>
  (cycles) =>
    weights.reduce((sum, weight, index) => sum + weight * sine(cycles * (index + 1)), 0);

/** A steady wave with a slight accent at its start. */
const lead = (volume: number, wave: Wave, attackSeconds = 0.003): Instrument => ({
  volume,
  seconds: 0.2,
  loopSeconds: 0,
  voice: (hz) => (t) => wave(hz * t) * rise(t, attackSeconds) * (1 + 0.4 * decay(t, 0.04)),
});

/** A wave through a low-pass filter, which stands at `harmonic(t)` times the note's pitch. */
const swept =
  (wave: Wave, resonance: number, harmonic: Wave, level: Wave): Instrument["voice"] =>
  (hz, rateHz) => {
    const tone = filter(rateHz, resonance);
    return (t) => tone(wave(hz * t), hz * harmonic(t)).low * level(t);
  };

/** Three copies of a wave, a little apart in pitch, which swell and then shimmer. */
const pad = (volume: number, wave: Wave, harmonic: number): Instrument => ({
  volume,
  seconds: 0.25,
  loopSeconds: 0.6,
  dark: harmonic < 6,
  voice: swept(
    (cycles) => wave(cycles) + 0.45 * (wave(cycles * 1.005 + 0.3) + wave(cycles * 0.995 + 0.6)),
    0.7,
    () => harmonic,
    (t) => rise(t, 0.1),
  ),
});

type Overtone = readonly [ratio: number, weight: number, toThirdSeconds: number];

/** Sines that each die away at their own pace, as in anything that is struck. */
const struck = (volume: number, seconds: number, ...overtones: Overtone[]): Instrument => ({
  volume,
  seconds,
  voice: (hz) => (t) =>
    rise(t, 0.001) *
    overtones.reduce(
      (sum, [ratio, weight, life]) => sum + weight * sine(hz * ratio * t) * decay(t, life),
      0,
    ),
});

/** A sine bent by another at `ratio` times its pitch: bright at first, then pure. */
const modulated =
  (ratio: number, depth: number, brightSeconds: number, life: number): Instrument["voice"] =>
  (hz) =>
  (t) =>
    sine(hz * t + depth * (0.2 + decay(t, brightSeconds)) * sine(hz * ratio * t)) * decay(t, life);

/** A drum skin: a sine that drops from one pitch to another. */
const skin = (t: number, fromHz: number, toHz: number, dropSeconds: number) =>
  sine(toHz * t + (fromHz - toHz) * dropSeconds * (1 - decay(t, dropSeconds)));

/** A drum, made of the time and of noise filtered about `noiseHz`. */
const drum = (
  volume: number,
  seconds: number,
  noiseHz: number,
  sound: (t: number, noise: { low: number; band: number; high: number }) => number,
): Instrument => ({
  volume,
  seconds,
  drum: true,
  dark: noiseHz < 2000,
  voice: (_, rateHz) => {
    const [noise, tone] = [whiteNoise(noiseHz), filter(rateHz, 1)];
    return (t) => sound(t, tone(3 * noise(), noiseHz));
  },
});

const tom = (hz: number) =>
  drum(50, 0.28, 1200, (t, { band }) => {
    return skin(t, hz * 1.7, hz, 0.04) * decay(t, 0.09) + 0.5 * band * decay(t, 0.01);
  });

// biome-ignore format: an instrument a line
export const INSTRUMENTS = {
  square: lead(30, square),
  pulse: lead(40, (cycles) => pulse(cycles, 0.25)),
  thin: lead(44, (cycles) => pulse(cycles, 0.125)),
  sawlead: lead(42, saw),
  flute: lead(42, harmonics(1, 0.25, 0.12, 0.03), 0.03),
  reed: lead(38, harmonics(1, 0.1, 0.6, 0.1, 0.35, 0.05, 0.15), 0.015),
  brass: { volume: 40, seconds: 0.25, loopSeconds: 0, voice: swept(saw, 1.2, (t) => 1 + 4 * rise(t, 0.04) + 4 * rise(t, 0.04) * decay(t, 0.06), (t) => rise(t, 0.01)) },

  strings: pad(34, saw, 7),
  warm: pad(32, saw, 2.5),
  choir: pad(32, harmonics(1, 0.5, 0.6, 0.15, 0.05), 5),
  organ: lead(34, harmonics(1, 0.7, 0.45, 0.4, 0, 0.2, 0, 0.15), 0.006),

  bass: { volume: 52, seconds: 0.25, loopSeconds: 0, voice: swept((cycles) => saw(cycles) + 0.5 * square(cycles), 1, (t) => 5 + 12 * decay(t, 0.05), (t) => 1 + 0.5 * decay(t, 0.06)) },
  subbass: { ...lead(56, triangle), dark: true },
  pickbass: { ...struck(62, 0.6, [1, 1, 0.3], [2, 0.7, 0.2], [3, 0.45, 0.12], [4, 0.3, 0.08], [6, 0.2, 0.04]), dark: true },
  acid: { volume: 56, seconds: 0.35, voice: swept(saw, 4, (t) => 2.5 + 22 * decay(t, 0.06), (t) => decay(t, 0.25)) },
  fmbass: { volume: 54, seconds: 0.5, dark: true, voice: modulated(1, 0.55, 0.08, 0.25) },

  pluck: { volume: 48, seconds: 0.4, voice: swept(saw, 1.2, (t) => 2.5 + 12 * decay(t, 0.05), (t) => decay(t, 0.14)) },
  harp: struck(48, 0.7, [1, 1, 0.25], [2, 0.45, 0.15], [3, 0.25, 0.08], [4, 0.12, 0.05], [5, 0.08, 0.03]),
  piano: { volume: 42, seconds: 0.8, voice: modulated(1, 0.25, 0.15, 0.3) },
  marimba: struck(54, 0.35, [1, 1, 0.11], [4, 0.4, 0.03], [10, 0.12, 0.008]),
  chip: { volume: 34, seconds: 0.6, voice: (hz) => (t) => pulse(hz * t + 0.2 * t, 0.2 + 0.4 * t) * decay(t, 0.3) },

  bell: struck(44, 1, [1, 1, 0.35], [2, 0.5, 0.25], [3.01, 0.35, 0.16], [4.2, 0.25, 0.1], [5.43, 0.18, 0.06]),
  musicbox: struck(42, 0.7, [1, 1, 0.24], [2, 0.12, 0.15], [6.27, 0.25, 0.04]),
  glass: { volume: 36, seconds: 0.9, voice: modulated(4, 0.14, 0.12, 0.3) },

  kick: drum(64, 0.2, 1800, (t, { band }) => Math.tanh(1.8 * skin(t, 200, 50, 0.022) * decay(t, 0.075)) + 0.5 * band * decay(t, 0.004)),
  snare: drum(54, 0.2, 3500, (t, { band, high }) => 0.8 * skin(t, 300, 180, 0.012) * decay(t, 0.035) + (band + 0.5 * high) * decay(t, 0.055)),
  clap: drum(50, 0.2, 1500, (t, { band }) => band * (t < 0.03 ? decay(t % 0.01, 0.004) : decay(t - 0.03, 0.045))),
  hat: drum(24, 0.05, 7000, (t, { high }) => high * decay(t, 0.013)),
  openhat: drum(24, 0.25, 7000, (t, { high }) => high * decay(t, 0.08)),
  crash: drum(38, 0.8, 4500, (t, { band, high }) => (high + 0.6 * band) * decay(t, 0.24)),
  tom: tom(150),
  lowtom: tom(100),
  rim: drum(38, 0.05, 2500, (t, { band }) => (sine(820 * t) + 0.6 * sine(1700 * t) + band) * decay(t, 0.009)),
  shaker: drum(18, 0.08, 6000, (t, { band }) => band * rise(t, 0.015) * decay(t, 0.02)),
} satisfies Record<string, Instrument>;
