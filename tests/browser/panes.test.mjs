// The code, the previews, the errors and the separators.
import assert from "node:assert/strict";
import { test } from "node:test";
import { grid, png } from "./games.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { madeUpSite } from "./sites.mjs";

const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const COLOURS = [0, RED, GREEN, BLUE];
const LONG_LINES = Array.from({ length: 20_000 }, (_, i) => `-- line ${i + 1}`);
Object.assign(LONG_LINES, { 0: 'local hero = "été"', 9: "-- a Needle", 14999: "-- the needle" });

const browser = useBrowser();
const site = useSite(() =>
  madeUpSite([
    { name: "test/long", files: { "main.lua": LONG_LINES.join("\r\n") } },
    {
      name: "test/errors",
      files: {
        "main.lua": `local moves = require("moves")
gfx.backdrop(${GREEN})
function _update()
  print("frame", sys.frame())
  if pad.get() == pad.A then moves.jump() end
  while pad.get() == pad.B do end
end`,
        "moves.lua": `${"\n".repeat(199)}return { jump = function() local hero; hero.y = 1 end }`,
      },
    },
    {
      name: "test/art",
      files: {
        "main.lua": "",
        "game.pal": "000000\nff0000\n00ff00\n0000ff\n",
        "game.atlas": "walk walk.png 0 0 4 4 3\nphoto photo.png\n",
        "walk.png": png(
          grid(12, 4, (x) => 1 + (x >> 2)),
          COLOURS,
        ),
        "photo.png": png([[0x12, 0x34, 0x56, 255]]),
        "game-land.map": "# tile 8\n1,-1\n-2147483648,0\n",
        "game-land-tiles.png": png(
          grid(16, 8, (x) => (x < 4 ? 1 : x < 8 ? 2 : 3)),
          COLOURS,
        ),
      },
      unread: { "notes.md": "Read on a click.", "art.aseprite": Buffer.from([1, 0, 2]) },
    },
  ]),
);

const has = async (sim, colour, name) => {
  const { rgba } = await sim.pixels(name);
  return rgba.some((_, i) => i % 4 === 0 && rgba.readUIntBE(i, 3) === colour);
};

test("20,000 lines of Lua scroll, and are searched, selected and copied", async (t) => {
  const permissions = ["clipboard-read"];
  const sim = await browser.open(t, `${site.url}?jeu=test/long`, { permissions });
  const copied = async () => {
    await sim.keyboard.press("Control+c");
    return sim.page.evaluate(() => navigator.clipboard.readText());
  };
  const first = LONG_LINES[0];
  assert.deepEqual((await sim.texts("code")).slice(0, 4), ["1", first, "2", "-- line 2"]);
  assert.ok((await sim.texts("code")).length < 60, "only the lines in sight are drawn");
  const line = await sim.find(first);
  const letters = (from, count) => ({ ...line, x: line.x + 7 * from, width: 7 * count });
  const brightest = async (area) => {
    const sums = [0, 0, 0];
    for (const [i, value] of (await sim.pixels(area)).rgba.entries())
      if (i % 4 < 3) sums[i % 4] += value;
    return ["red", "green", "blue"][sums.indexOf(Math.max(...sums))];
  };
  assert.equal(await brightest(letters(0, 5)), "blue", "a keyword is violet");
  assert.equal(await brightest(letters(14, 3)), "green", "a string is green");

  await sim.drag(await sim.pointOf(first, 6 / 18), 7, 18);
  assert.equal(await copied(), 'hero = "été"\n-- line');
  await sim.click(await sim.pointOf(first, 15 / 18), { clickCount: 2 });
  assert.equal(await copied(), "été");
  await sim.keyboard.press("Control+a");
  assert.equal(await copied(), LONG_LINES.join("\n"));

  await sim.keyboard.press("Control+f");
  await sim.keyboard.type("NEEDLE");
  assert.ok(await sim.shows("1/2"));
  await sim.keyboard.press("Enter");
  assert.ok((await sim.shows("2/2")) && (await sim.shows("15000")));
  await sim.keyboard.press("Shift+Enter");
  assert.ok(await sim.shows("-- a Needle"));
  await sim.keyboard.type("s");
  assert.ok(await sim.shows("no match"));
  await sim.keyboard.press("Escape");

  await sim.keyboard.press("End");
  assert.ok(await sim.shows("-- line 20000"));
  await sim.wheel("code", -18 * 1000);
  assert.ok(await sim.shows("-- line 19000"));
});

test("an error or an endless loop stops the game at its line, and the page lives", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/errors`);
  await sim.frames(40);
  assert.deepEqual((await sim.texts("log")).slice(-2), ["39", "frame\t39"]);
  await sim.press("z");
  assert.match(await sim.alert(), /^moves\.lua:200: attempt to index a nil value/);
  assert.match(await sim.status(), /Stopped/);
  assert.equal((await sim.pixels()).at(320, 100), GREEN, "the last good frame stays");
  assert.equal((await sim.texts("log")).at(-1), "frame\t40");

  await sim.click("main.lua");
  await sim.click("moves.lua:200");
  assert.ok(await sim.shows("marked line 200"));
  assert.ok(await sim.shows(/^return { jump/));
  await sim.click("stack level 2");
  assert.ok(await sim.shows("marked line 5"));
  assert.ok(await sim.shows("function _update()"));

  await sim.click("Restart");
  assert.equal(await sim.alert(), "");
  await sim.press("x");
  assert.match(await sim.alert(), /^main\.lua:6: /);
  await sim.keyboard.press("Control+Enter");
  await sim.frames(3);
  assert.equal(await sim.framesPlayed(), 3);
});

test("every kind of file has its preview, even when the game cannot start", async (t) => {
  const viewport = { width: 1366, height: 1100 };
  const sim = await browser.open(t, `${site.url}?jeu=test/art`, { viewport });
  const readout = async (name, across, down) => {
    await sim.hover(await sim.pointOf(name, across, down));
    return (await sim.texts("Code")).at(-1);
  };
  assert.match(await sim.alert(), /photo\.png.*indexed/);
  await sim.click("photo.png");
  assert.ok(await sim.shows(/^Not indexed: this PNG is RGBA/));
  assert.ok(await has(sim, 0x123456, "image"));

  await sim.click("walk.png");
  assert.ok(!(await sim.shows(/^Not indexed/)));
  assert.equal(await readout("image", 4.5 / 12, 3.5 / 4), "index 2 · #00ff00 · x 4, y 3");
  assert.equal((await sim.find("image")).width, 12 * 8);
  await sim.click("Zoom in");
  assert.equal((await sim.find("image")).width, 12 * 12);
  await sim.wheel("image", -100);
  const zoomed = await sim.pixels("image");
  assert.deepEqual([zoomed.width, zoomed.at(63, 60), zoomed.at(64, 60)], [12 * 16, RED, GREEN]);

  await sim.click("game.pal");
  assert.equal(await readout("swatch 3"), "index 3 · #0000ff");
  assert.ok(await has(sim, BLUE, "swatch 3"));
  await sim.click("Show as text");
  assert.ok(await sim.shows("0000ff"));

  await sim.click("game.atlas");
  assert.deepEqual(await sim.texts("sprites"), ["game/walk", "4 x 4 · 3 frames"]);
  assert.equal((await sim.pixels("sprite 1")).at(9, 9), GREEN);

  await sim.click("game-land.map");
  const map = await sim.pixels("image");
  assert.deepEqual([map.at(8, 8), map.at(8, 72), map.at(72, 72)], [BLUE, GREEN, RED]);
  assert.equal(await readout("image", 0.25, 0.75), "tile 0, flipped · cell 0, 1");

  const notes = site.pathOf("Read on a click.");
  assert.ok(!site.requests.includes(notes));
  site.paths.delete(notes);
  await sim.click("notes.md");
  await until(() => sim.shows(/^This file could not be downloaded/));
  site.paths.set(notes, "Read on a click.");
  await sim.click("notes.md");
  await until(() => sim.shows("Read on a click."));
  await sim.click("art.aseprite");
  await until(() => sim.shows(/^There is no preview/));
});

test("the four separators drag, are remembered, and go back on a double click", async (t) => {
  const viewport = { width: 2000, height: 1180 };
  const sim = await browser.open(t, `${site.url}?jeu=test/long`, { viewport });
  const names = ["keys", "files", "errors"].map((name) => `${name} separator`);
  const places = async () => {
    const list = [(await sim.find("screen")).width];
    for (const name of names) list.push((await sim.find(name)).y);
    return list;
  };
  const original = await places();
  await sim.drag("screen separator", 200, 0);
  assert.deepEqual(await places(), original, "short of the next whole scale, the screen stays");
  await sim.drag("screen separator", 400, 0);
  for (const name of names) await sim.drag(name, 0, -100);
  const dragged = await places();
  assert.deepEqual(dragged, [1280, original[1] - 100, original[2] - 200, original[3] - 100]);

  await sim.page.reload();
  await sim.loaded();
  assert.deepEqual(await places(), dragged);
  for (const name of [...names, "screen separator"]) await sim.click(name, { clickCount: 2 });
  assert.deepEqual(await places(), original);
  await sim.page.reload();
  await sim.loaded();
  assert.deepEqual(await places(), original);
});

test("the help panel holds the game, and full screen shows the screen alone", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/errors`);
  await sim.frames(1);
  await sim.click("Help");
  assert.match(await sim.status(), /^Worst line 12%.*Paused/);
  assert.ok(await sim.shows(/secure page.*press of one of its buttons.*Nintendo pad.*Safari only/));
  await sim.frames(5);
  assert.equal(await sim.framesPlayed(), 1);
  await sim.keyboard.press("Escape");
  assert.ok(!(await sim.shows("How to play")));

  await sim.click("Full screen");
  await until(async () => !(await sim.shows("games")));
  assert.ok(await sim.page.evaluate(() => Boolean(document.fullscreenElement)));
  await sim.frames(5);
  assert.equal(await sim.framesPlayed(), 6);
  await sim.keyboard.press("f");
  await until(() => sim.shows("games"));
});
