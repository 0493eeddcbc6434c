// Writes the sound tutorial's music and effects.
import { echo, mix, noise, notes, tone, writeEffect } from "../lib/effects.ts";
import { writeSong } from "../lib/song.ts";

const folder = "games/tutorial/sound";

const CHORDS = "@chip:22 (C4^47 . . .)*4 | (A3^37 . . .)*4 | (F3^47 . . .)*4 | (G3^47 . . .)*4";
const BASS = `@bass (C2 . - C2 . - G2 -)*2 | (A1 . - A1 . - E2 -)*2 |
                    (F1 . - F1 . - C2 -)*2 | (G1 . - G1 . - D2 .)*2`;
const DRUMS = "kick . hat . snare . hat . kick . hat kick snare . hat hat:12";

writeSong(`${folder}/tune.mod`, {
  title: "On the beat",
  framesPerRow: 7,
  patterns: {
    call: [
      `@pulse E5 . . G5 . . E5 . D5 . C5 . D5 . E5 - | C5 . . E5 . . A5 . .~ . . . .>2 . . - |
              A5 . . G5 . . F5 . E5 . F5 . A5 . G5 . | D5 . . . .~ . . . .>2 . . - G4 . B4 .`,
      CHORDS,
      BASS,
      DRUMS,
    ],
    answer: [
      `@bell C6 . . . G5 . E5 . G5 . . . C6 . D6 . | E6 . . . C6 . A5 . C6 . . . . . B5 . |
             A5 . . . C6 . A5 . F5 . . . A5 . C6 . | B5 . . . D6 . . . G5 . . . . . . .`,
      CHORDS,
      BASS,
      DRUMS,
    ],
  },
  order: "call answer",
});

writeEffect(`${folder}/coin.wav`, echo(notes("B5 E6 . . .", 0.05, { wave: "pulse" }), 0.09));
writeEffect(
  `${folder}/boom.wav`,
  mix(
    noise({ from: 3000, to: 80, seconds: 0.7, fade: 2 }),
    tone({ wave: "sine", from: 120, to: 35, seconds: 0.4 }),
  ),
  { volume: 0.9 },
);
