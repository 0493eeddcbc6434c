// Writes Orbit's palettes, sprites and maps:  games/studio/run.sh games/studio/orbit/art.ts [MAP...]
import { Canvas } from "../lib/canvas.ts";
import { writeGameFile, writePng } from "../lib/files.ts";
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

/** As Aseprite exports a trimmed sheet, with a pose on each row. Gives its line of the atlas. */
function writeTrimmed([name, pictures]: [string, Canvas[]]): string {
  const frames = pictures.map((picture, i) => {
    const [box, w, h] = [opaqueBox(picture), picture.width, picture.height];
    const frame = { ...box, x: box.x + (i % 16) * w, y: box.y + Math.floor(i / 16) * h };
    return {
      filename: `${name} ${i}`,
      frame,
      trimmed: true,
      spriteSourceSize: box,
      sourceSize: { w, h },
      duration: 100,
    };
  });
  writePng(`${FOLDER}/${name}.png`, Canvas.sheet(pictures, 16), palette);
  writeGameFile(
    `${FOLDER}/${name}.json`,
    `${JSON.stringify({ frames, meta: { image: `${name}.png` } })}\n`,
  );
  return `${name.padEnd(8)} ${name}.json`;
}

function writeProps(): string[] {
  const strips = Object.entries(props).map(([name, frames]) => ({
    name,
    frames,
    strip: Canvas.sheet(frames),
  }));
  const topOf = (row: number) =>
    strips.slice(0, row).reduce((top, { strip }) => top + strip.height, 0);
  const sheet = new Canvas(
    Math.max(...strips.map(({ strip }) => strip.width)),
    topOf(strips.length),
  );
  for (const [row, { strip }] of strips.entries()) sheet.stamp(strip, 0, topOf(row));
  writePng(`${FOLDER}/props.png`, sheet, palette);
  return strips.map(({ name, frames: { length }, strip }, row) =>
    [name.padEnd(8), "props.png 0", topOf(row), strip.width / length, strip.height, length].join(
      " ",
    ),
  );
}

writePalettes();
const atlas = [...Object.entries(turningSprites).map(writeTrimmed), ...writeProps()];
writeGameFile(
  `${FOLDER}/game.atlas`,
  `# name, file, x, y, width, height, frames\n${atlas.join("\n")}\n`,
);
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
