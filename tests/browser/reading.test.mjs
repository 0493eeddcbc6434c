// Reading a game's code, on the real clock.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith } from "../support/command.mjs";
import { grid, png } from "./games.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { madeUpSite, startServer } from "./sites.mjs";
import { copied, seen, topLine, watchClipboard } from "./window-helpers.mjs";

const WIDE = `-- ${"wide ".repeat(19)}it`;
const VERY_WIDE = `-- ${"on and ".repeat(40)}on`;
const comments = (word) => Array.from({ length: 300 }, (_, i) => `-- ${word} ${i}`).join("\n");
const MAIN = `local moves = require("moves")
${WIDE}
${VERY_WIDE}
function _update()
  if pad.pressed() ~= 0 then print("pressed " .. pad.pressed()) end
  if pad.get() == pad.B then require("zebra") end
end
${comments("main")}
-- Привет`;
const LONG_NAMES = ["1", "2"].map((n) => `a-level-in-the-forest-${n}-by-night-with-rain.lua`);
const FILES = {
  "main.lua": MAIN,
  "moves.lua": `${comments("moves")}\n-- привет again`,
  "zebra.lua": `${comments("zebra")}\nerror("no zebra")`,
  "dot.png": png(
    grid(2, 2, () => 1),
    [0, 0xff0000],
  ),
  ...Object.fromEntries(LONG_NAMES.map((name) => [name, ""])),
  ...Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`part${i}.lua`, ""])),
};
const sorted = (files) => Object.fromEntries(Object.entries(files).sort());
const WAVES = {
  type: "map",
  orientation: "orthogonal",
  width: 8,
  height: 8,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [],
  layers: [
    {
      type: "objectgroup",
      name: "waves",
      objects: [
        {
          id: 1,
          type: "moth",
          x: 0,
          y: 64,
          properties: [{ name: "count", type: "int", value: 6 }],
          polyline: [
            { x: 16, y: 0 },
            { x: 112, y: 0 },
          ],
        },
      ],
    },
  ],
};

const browser = useBrowser();
const site = useSite(() =>
  madeUpSite([
    { name: "test/code", files: sorted(FILES) },
    {
      name: "test/map",
      files: { "main.lua": "", "game.pal": "000000\n", "game-waves.map": JSON.stringify(WAVES) },
    },
  ]),
);
const viewport = { width: 1280, height: 720 };
const open = (t, url = `${site.url}?jeu=test/code`) =>
  browser.open(t, url, { viewport, realClock: true, prepare: watchClipboard });
const stored = (sim) => sim.page.evaluate(() => Object.keys(localStorage));

test("narrow code wraps, and one click gives 100 columns at 1280 x 720", async (t) => {
  const sim = await open(t);
  const rows = (await sim.texts("code")).filter((text) => /wide|^it$/.test(text));
  assert.ok(rows.length > 1);
  assert.equal(rows.join(""), WIDE);

  await sim.click("Reading layout");
  assert.equal((await sim.find(WIDE)).width, 100 * 7);
  assert.ok((await sim.shows("files")) && (await sim.shows("Games tab")));
  await sim.page.reload();
  await sim.loaded();
  assert.ok(await sim.shows(VERY_WIDE), "remembered, and wide code does not wrap");
  await sim.click("Wrap lines");
  assert.ok(!(await sim.shows(VERY_WIDE)));
  await sim.keyboard.press("r");
  assert.equal((await sim.find("screen")).width, 640);
});

test("a drag answers, and one that did nothing is not stored", async (t) => {
  const sim = await open(t);
  const before = (await sim.find("code")).width;
  await sim.drag("screen separator", -200, 0);
  assert.ok(Math.abs((await sim.find("code")).width - before - 200) <= 1);
  await sim.drag("screen separator", 400, 0);
  const narrowest = await sim.find("code");
  assert.equal((await sim.find("screen")).width, 640);

  await sim.page.evaluate(() => localStorage.clear());
  const { x, y } = await sim.hover("screen separator");
  await sim.mouse.down();
  await sim.mouse.move(x + 100, y, { steps: 2 });
  await seen(sim, "No further");
  await sim.mouse.up();
  await sim.click("errors separator");
  assert.deepEqual([await sim.find("code"), await stored(sim)], [narrowest, []]);
});

test("the arrows and Shift+wheel scroll the code, and the game hears neither", async (t) => {
  const sim = await open(t);
  await sim.click("Reading layout");
  await sim.click("screen");
  await sim.keyboard.press("ArrowUp");
  await seen(sim, "pressed 4");

  await sim.click("-- main 3");
  for (let i = 0; i < 2; i++) await sim.keyboard.press("ArrowDown");
  assert.equal(await topLine(sim), 3);
  const isShifted = async () =>
    (await sim.find(/^-- main 3$|^-- on and/)).x < (await sim.find("3")).x;
  await sim.keyboard.down("Shift");
  await sim.wheel("code", 300);
  await sim.keyboard.up("Shift");
  await until(isShifted);
  assert.equal(await topLine(sim), 3);

  await sim.keyboard.press("Escape");
  await sim.keyboard.press("ArrowRight");
  await seen(sim, "pressed 2");
  assert.ok(!(await sim.shows("pressed 8")));
});

test("Ctrl+F works from any tab, folds Cyrillic, and goes on through the other files", async (t) => {
  const sim = await open(t);
  await sim.keyboard.press("/");
  await sim.keyboard.press("Escape");
  await sim.click("Pool tab");
  await sim.keyboard.press("Control+f");
  await sim.keyboard.insertText("ПРИВЕТ");
  await seen(sim, "-- Привет");
  assert.ok(await sim.shows("1/1"));
  await sim.keyboard.press("Control+c");
  assert.equal(await copied(sim), "Привет");

  await sim.click("2 in all files");
  assert.ok(await sim.shows("moves.lua:301"));
  await sim.keyboard.press("Control+f");
  await sim.keyboard.press("Enter");
  await seen(sim, "2/2");
  assert.ok((await sim.texts("code")).includes("-- привет again"));
  await sim.click("result 1");
  assert.ok((await sim.texts("code")).includes("-- Привет"));
});

test("a require opens its file, and each file keeps its place and the search over a save", async (t) => {
  const folder = folderWith({
    "main.lua": MAIN,
    "moves.lua": FILES["moves.lua"],
    "dot.png": FILES["dot.png"],
  });
  const server = await startServer(["dev", folder]);
  t.after(() => server.close());
  const sim = await open(t, server.url);
  await sim.click("Reading layout");
  await sim.click(await sim.pointOf('local moves = require("moves")', 0.85));
  await seen(sim, "-- moves 0");
  await sim.keyboard.press("Control+f");
  await sim.keyboard.type("moves 200");
  await seen(sim, "-- moves 200");
  const place = await topLine(sim);

  await sim.click("main.lua");
  assert.equal(await topLine(sim), 1);
  await sim.click("moves.lua");
  assert.equal(await topLine(sim), place);
  await sim.click("dot.png");
  await sim.keyboard.press("Control+f");
  assert.equal(await topLine(sim), place, "Ctrl+F in a picture goes back to the text");

  writeFileSync(join(folder, "moves.lua"), FILES["moves.lua"].replace("moves 201", "saved"));
  await seen(sim, "-- saved");
  assert.equal(await topLine(sim), place);
  assert.ok(await sim.shows("1 match"));
});

test("an error opens its line and its place in the list, and can be copied", async (t) => {
  const sim = await open(t);
  assert.ok((await sim.texts("files")).includes("main.lua"));
  await sim.click("Pool tab");
  await sim.keyboard.press("x");
  await seen(sim, "marked line 301");
  assert.ok((await sim.texts("files")).includes("zebra.lua"));
  await sim.click("Copy the errors");
  assert.match(
    await copied(sim),
    /^zebra\.lua:301: no zebra\n {2}zebra\.lua:301 in .*\n {2}main\.lua:6 in /,
  );

  await sim.wheel("files", -2000);
  for (const name of LONG_NAMES) {
    const { height } = (await sim.items()).find(({ text }) => text === name);
    assert.ok(height > 30, "a long name wraps");
  }
});

test("a map's preview shows its objects", async (t) => {
  const sim = await open(t, `${site.url}?jeu=test/map`);
  await sim.click("game-waves.map");
  assert.ok((await sim.shows("moth")) && (await sim.shows(/^1 object · /)));
  await sim.hover(await sim.pointOf("image", 0.7, 0.5));
  await seen(sim, "moth · polyline · count 6");
});

test("a click on the open game's row, or Enter on it, does not restart it", async (t) => {
  const sim = await open(t);
  await sim.keyboard.press("z");
  await seen(sim, "pressed 16");
  await sim.click(await sim.pointOf("test/code"));
  await sim.keyboard.press("/");
  await sim.keyboard.type("code");
  await sim.keyboard.press("Enter");
  await sim.keyboard.press("ArrowLeft");
  await seen(sim, "pressed 1");
  assert.ok(await sim.shows("pressed 16"));
});
