// Writes Trolley's palettes, sprites and maps:  games/studio/run.sh games/studio/trolley/art.ts
import { Canvas } from "../lib/canvas.ts";
import { writeAtlas, writePng, writeSheet } from "../lib/files.ts";
import { GARDENS } from "./gardens.ts";
import { blocks, flowers, roots, sides, tops } from "./ground.ts";
import { writeGarden, writeSky } from "./maps.ts";
import { modelSprites } from "./models.ts";
import { FOLDER, palette, writePalettes } from "./palette.ts";
import { signSprites } from "./signs.ts";
import { skyPicture } from "./sky.ts";

const SHEETS = {
  ground: { top: tops, side: sides, root: roots, flowers },
  things: modelSprites,
  signs: signSprites,
};

writePalettes();
writeAtlas(
  `${FOLDER}/game.atlas`,
  10,
  Object.entries(SHEETS).flatMap(([name, sprites]) =>
    writeSheet(`${FOLDER}/${name}.png`, sprites, palette),
  ),
);
writePng("tests/games/trolley/blocks.png", Canvas.sheet(blocks), palette);

writeSky(skyPicture());
for (const [name, garden] of Object.entries(GARDENS)) writeGarden(name, garden);
