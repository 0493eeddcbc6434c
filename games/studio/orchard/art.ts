// Writes Orchard's palettes, sprites and maps:  games/studio/run.sh games/studio/orchard/art.ts
import { Canvas } from "../lib/canvas.ts";
import { writeGameFile, writePng } from "../lib/files.ts";
import { creatureSprites } from "./creatures.ts";
import { heroSprites } from "./hero.ts";
import { LEVELS } from "./levels.ts";
import { writeLevel, writePicture } from "./maps.ts";
import { FOLDER, palette, writePalettes } from "./palette.ts";
import { propSprites } from "./props.ts";
import { bands, scenerySprites } from "./scenery.ts";
import { tileSheet } from "./tiles.ts";

/** Writes a sheet with an animation on each row, and gives its lines of the atlas. */
function writeSheet(file: string, sprites: Record<string, Canvas[]>): string[] {
  const strips = Object.entries(sprites).map(([name, frames]) => ({
    name,
    count: frames.length,
    strip: Canvas.sheet(frames),
  }));
  const sheet = new Canvas(
    Math.max(...strips.map(({ strip }) => strip.width)),
    strips.reduce((sum, { strip }) => sum + strip.height, 0),
  );
  let top = 0;
  const lines = strips.map(({ name, count, strip }) => {
    const line = `${name.padEnd(14)} ${file} 0 ${top} ${strip.width / count} ${strip.height} ${count}`;
    sheet.stamp(strip, 0, top);
    top += strip.height;
    return line;
  });
  writePng(`${FOLDER}/${file}`, sheet, palette);
  return lines;
}

writePalettes();
const atlas = [
  "# name, file, x, y, width, height, frames",
  ...writeSheet("pip.png", heroSprites),
  ...writeSheet("creatures.png", creatureSprites),
  ...writeSheet("props.png", propSprites),
  ...writeSheet("scenery.png", scenerySprites),
];
writeGameFile(`${FOLDER}/game.atlas`, `${atlas.join("\n")}\n`);

writePicture("bands", bands());
const sheet = tileSheet();
for (const [name, screens] of Object.entries(LEVELS)) writeLevel(name, screens, sheet);
