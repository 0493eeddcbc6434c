// Maps as Tiled itself exports them, against the picture that Tiled itself draws.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { assertMatchesTiled, play, rgbaPng, runTiled } from "../sim/assets/pictures.mjs";
import { folderWith, scandeck } from "../support/command.mjs";

const [WIDTH, HEIGHT] = [13, 9];

/** Six tiles with no symmetry, in each of the eight flips, with empty cells between. */
function tileLayer(name, encoding, salt) {
  const gids = Uint32Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
    const id = (at + salt) % 7;
    return id && id + (at % 8) * 2 ** 29;
  });
  const bytes = Buffer.from(gids.buffer);
  const data = {
    csv: `encoding="csv">${gids}`,
    base64: `encoding="base64">${bytes.toString("base64")}`,
    zlib: `encoding="base64" compression="zlib">${deflateSync(bytes).toString("base64")}`,
  }[encoding];
  return `<layer name="${name}" width="${WIDTH}" height="${HEIGHT}"><data ${data}</data></layer>`;
}

function exported(size, layers, format) {
  const folder = folderWith({
    "art/tiles.png": rgbaPng(3 * size, 2 * size, (x, y) => {
      const shade = (x * x + 3 * y + x * y) % 41;
      return shade && shade * 0x06030100 + 255;
    }),
    "art/level.tmx": `<map orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}"
      tilewidth="${size}" tileheight="${size}"><tileset firstgid="1" name="tiles"
      tilewidth="${size}" tileheight="${size}"><image source="tiles.png"/></tileset>${layers}</map>`,
  });
  const source = join(folder, "art/level.tmx");
  runTiled("tiled", "--export-map", format, source, join(folder, `art/level.${format}`));
  renameSync(join(folder, `art/level.${format}`), join(folder, "game-level.map"));
  const result = scandeck(
    "import",
    join(folder, "art/tiles.png"),
    folder,
    "--name=game-level-tiles",
  );
  assert.equal(result.status, 0, result.stderr);
  return { folder, source };
}

for (const [size, encoding, format] of [
  [16, "csv", "csv"],
  [8, "csv", "json"],
  [16, "base64", "json"],
  [32, "zlib", "json"],
]) {
  test(`${size}-pixel tiles stored as ${encoding} and exported as ${format} look as in Tiled`, () => {
    const { folder, source } = exported(size, tileLayer("only", encoding, 0), format);
    assertMatchesTiled(folder, "game/level", source, "only");
  });
}

test("layers, groups and objects reach Lua", () => {
  const { folder, source } = exported(
    16,
    `${tileLayer("ground", "csv", 0)}<group name="front">${tileLayer("forêt", "csv", 3)}
    <objectgroup name="things">
      <object name="door" type="exit" x="1.5" y="2" width="3" height="4"><properties>
        <property name="to" value="cave"/><property name="keys" type="int" value="2"/>
      </properties></object>
      <object gid="3" x="16" y="32" width="16" height="16"/>
      <object x="5" y="6"><polygon points="0,0 7,-8 1,1"/></object>
    </objectgroup></group>`,
    "json",
  );
  assertMatchesTiled(folder, "game/level.ground", source, "ground");
  assertMatchesTiled(folder, "game/level.forêt", source, "forêt");
  assert.match(play(folder, `bg.map("game/level")`).errors[0], /level\.ground.*level\.forêt/);
  const { log } = play(
    folder,
    `local door, tile, fence = table.unpack(bg.objects(bg.map("game/level.ground")))
    print(("%s %s %g %g %s %d, %s %d %g, %s %g"):format(door.name, door.class, door.x, door.h,
      door.properties.to, door.properties.keys, tile.shape, tile.tile, tile.y,
      fence.shape, fence.points[2].y))`,
  );
  assert.equal(log[0], "door exit 1.5 4 cave 2, tile 2 32, polygon -8");
});
