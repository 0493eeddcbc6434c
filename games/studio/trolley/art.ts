// Writes Trolley's palettes, sprites and maps:  games/studio/run.sh games/studio/trolley/art.ts
import { Canvas } from "../lib/canvas.ts";
import { writeGameFile, writePng } from "../lib/files.ts";
import { GARDENS } from "./gardens.ts";
import { blocks, flowers, roots, sides, tops } from "./ground.ts";
import { writeGarden, writeSky } from "./maps.ts";
import { modelSprites } from "./models.ts";
import { FOLDER, palette, writePalettes } from "./palette.ts";
import { signSprites } from "./signs.ts";
import { skyPicture } from "./sky.ts";

writePalettes();

const atlas = ["# name, file, x, y, width, height, frames"];
const ground = { top: tops, side: sides, root: roots, flowers };
for (const [file, sprites] of Object.entries({
  ground,
  things: modelSprites,
  signs: signSprites,
})) {
  const strips = Object.values(sprites).map((frames) => Canvas.sheet(frames));
  const width = Math.max(...strips.map((strip) => strip.width));
  const height = strips.reduce((sum, strip) => sum + strip.height, 0);
  const sheet = new Canvas(width, height);
  let top = 0;
  for (const [name, frames] of Object.entries(sprites)) {
    const strip = Canvas.sheet(frames);
    const size = `${strip.width / frames.length} ${strip.height} ${frames.length}`;
    atlas.push(`${name.padEnd(10)} ${file}.png 0 ${top} ${size}`);
    sheet.stamp(strip, 0, top);
    top += strip.height;
  }
  writePng(`${FOLDER}/${file}.png`, sheet, palette);
}
writeGameFile(`${FOLDER}/game.atlas`, `${atlas.join("\n")}\n`);
writePng("tests/games/trolley/blocks.png", Canvas.sheet(blocks), palette);

writeSky(skyPicture());
for (const [name, garden] of Object.entries(GARDENS)) writeGarden(name, garden);
