// Writes Orbit's palettes, sprites and maps:  games/studio/run.sh games/studio/orbit/art.ts [MAP...]
import { Canvas } from "../lib/canvas.ts";
import { writeAtlas, writePng, writeSheet } from "../lib/files.ts";
import { type AtlasEntry, formats } from "../lib/formats.ts";
import { writeGameFile } from "../lib/output.ts";
import { turningSprites } from "./figures.ts";
import { LEVELS } from "./levels.ts";
import { writeLevel } from "./maps.ts";
import { count, FOLDER, palette, writePalettes } from "./palette.ts";
import { props } from "./props.ts";
import { bars, paintLogo, paintScenery } from "./scenery.ts";
import { paintZones } from "./zones.ts";

function opaqueBox(frame: Canvas) {
  const columns = count(frame.width).filter((x) => count(frame.height).some((y) => frame.at(x, y)));
  const rows = count(frame.height).filter((y) => columns.some((x) => frame.at(x, y)));
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, w: Math.max(...columns) + 1 - x, h: Math.max(...rows) + 1 - y };
}

/** As Aseprite exports a trimmed sheet, with a pose on each row. Returns its atlas entry. */
function writeTrimmed([name, pictures]: [string, Canvas[]]): AtlasEntry {
  const frames = pictures.map((picture, i) => {
    const [box, w, h] = [opaqueBox(picture), picture.width, picture.height];
    const rect = { ...box, x: box.x + (i % 16) * w, y: box.y + Math.floor(i / 16) * h };
    return { name: `${name} ${i}`, rect, width: w, height: h, offsetX: box.x, offsetY: box.y };
  });
  const [image, file] = [`${name}.png`, `${name}.json`];
  writePng(`${FOLDER}/${image}`, Canvas.sheet(pictures, 16), palette);
  writeGameFile(`${FOLDER}/${file}`, formats.asepriteExport({ image, frames }));
  return { name, file };
}

writePalettes();
writeAtlas(`${FOLDER}/game.atlas`, 8, [
  ...Object.entries(turningSprites).map(writeTrimmed),
  ...writeSheet(`${FOLDER}/props.png`, props, palette),
]);
writeLevel("bars", bars(), []);

const wanted = process.argv.slice(2);
for (const [name, { width, height, things }] of Object.entries(LEVELS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const picture = new Canvas(width, height);
  if (name !== "ending") paintZones(picture, things);
  paintScenery(picture, things);
  if (name === "title") paintLogo(picture);
  writeLevel(name, picture, things);
}
