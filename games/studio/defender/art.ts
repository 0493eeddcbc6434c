// Writes Dawn Defender's pictures, palettes and maps.

import { Canvas } from "../lib/canvas.ts";
import { writeAtlas, writeMap, writePalette, writePng } from "../lib/files.ts";
import { TURN, times } from "../lib/numbers.ts";
import { bossBody, bossEye, bossRay, jelly, koi, moth, ship, spinner } from "./actors.ts";
import { bead, blast, bullet, flame, shot, sparkle } from "./fireworks.ts";
import { glyphs, logo } from "./lettering.ts";
import { writeOrnament } from "./ornament.ts";
import { FOLDER, GOLD, PALETTE, TYPE, VARIANTS } from "./palette.ts";
import { writeScenery } from "./scenery.ts";
import { writeWaves } from "./waves.ts";

const loop = (count: number, draw: (phase: number) => Canvas) =>
  times(count, (i) => draw(i / count));
const wholeLogo = logo();

const SPRITES: Record<string, Canvas[]> = {
  ship: [-2, -1, 0, 1, 2].map(ship),
  flame: [16, 23, 19].map(flame),
  shot: [shot()],
  moth: loop(4, moth),
  spinner: loop(4, spinner),
  jelly: loop(4, jelly),
  koi: loop(4, koi),
  bullet: [7, 6].map(bullet),
  boss: [bossBody()],
  eye: [0, 0.5, 1].map(bossEye),
  ray: times(9, (i) => bossRay((i * TURN) / 32)),
  blast: loop(8, blast),
  sparkle: loop(3, sparkle),
  bead: times(6, (i) => bead(i / 5)),
  logo: times(3, (i) => new Canvas(192, 96).stamp(wholeLogo, -192 * i, 0)),
  dawn: glyphs(46, GOLD.slice(1), "DAWN"),
  font: glyphs(24, TYPE),
};

const atlas = Object.entries(SPRITES).map(([name, frames]) => {
  writePng(`${FOLDER}/${name}.png`, Canvas.sheet(frames), PALETTE);
  const rect = { x: 0, y: 0, w: frames[0]?.width ?? 0, h: frames[0]?.height ?? 0 };
  return { name, file: `${name}.png`, rect, frames: frames.length };
});
writeAtlas(`${FOLDER}/game.atlas`, 8, atlas);
writePalette(`${FOLDER}/game.pal`, PALETTE);
for (const [name, colours] of Object.entries(VARIANTS)) {
  writePalette(`${FOLDER}/game.${name}.pal`, colours);
}

// The scroller is an empty strip with room above and below: scroller.lua sets its letters.
writePng(`${FOLDER}/game-scroller-tiles.png`, Canvas.sheet(glyphs(32, GOLD.slice(1))), PALETTE);
writeMap(
  `${FOLDER}/game-scroller.map`,
  times(4, () => times(24, () => -1)),
  32,
);

writeOrnament();
writeScenery();
writeWaves();
