// Writes Orchard's palettes, sprites and maps:  games/studio/run.sh games/studio/orchard/art.ts
import { writeAtlas, writeSheet } from "../lib/files.ts";
import { creatureSprites } from "./creatures.ts";
import { heroSprites } from "./hero.ts";
import { LEVELS } from "./levels.ts";
import { writeLevel, writePicture } from "./maps.ts";
import { FOLDER, palette, writePalettes } from "./palette.ts";
import { propSprites } from "./props.ts";
import { bands, scenerySprites } from "./scenery.ts";
import { tileSheet } from "./tiles.ts";

const SHEETS = {
  pip: heroSprites,
  creatures: creatureSprites,
  props: propSprites,
  scenery: scenerySprites,
};

writePalettes();
writeAtlas(
  `${FOLDER}/game.atlas`,
  14,
  Object.entries(SHEETS).flatMap(([name, sprites]) =>
    writeSheet(`${FOLDER}/${name}.png`, sprites, palette),
  ),
);

writePicture("bands", bands());
const sheet = tileSheet();
for (const [name, screens] of Object.entries(LEVELS)) writeLevel(name, screens, sheet);
