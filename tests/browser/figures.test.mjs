// The picture, the figures and the log say what is true, however the frame was reached.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, scratchFile } from "../support/command.mjs";
import { readPicture } from "../support/picture.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { madeUpSite, startServer } from "./sites.mjs";
import { copied, seen, watchClipboard } from "./window-helpers.mjs";

const failingAt = (frame) => `local kept = {}
function _update()
  gfx.backdrop(sys.frame())
  kept[#kept + 1] = ("x"):rep(10000) .. sys.frame()
  assert(sys.frame() < ${frame})
end`;
const STRIPES = `function _draw()
  for x = 0, 639, 9 do gfx.rect(x, 0, 1, 1, 0xffffff) end
  for y = 2, 479, 4 do gfx.rect(0, y, 640, 1, 0x00ff00) end
end`;

const browser = useBrowser();
const site = useSite(() =>
  madeUpSite([
    { name: "test/fails", files: { "main.lua": failingAt(200) } },
    { name: "test/stripes", files: { "main.lua": STRIPES } },
    {
      name: "test/prints",
      files: { "main.lua": 'function _update() print("at " .. sys.frame() .. "\\nand on") end' },
    },
  ]),
);
const backdrop = async (sim) => (await sim.pixels()).at(320, 100);

test("after an error the last good frame and its figures show, however it is reached", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/fails`);
  await sim.frames(210);
  const stopped = await sim.status();
  assert.match(stopped, /^Worst line 12%.* Heap 2\.0 MB\. Stopped/);

  await sim.click(await sim.pointOf("timeline", 0.097));
  assert.equal(await backdrop(sim), 19);
  assert.match(await sim.status(), /Heap 20\d KB/);
  await sim.click(await sim.pointOf("timeline", 0.999));
  assert.ok(await sim.shows("Frame 199"));
  assert.deepEqual([await backdrop(sim), await sim.status()], [199, stopped]);

  const download = sim.page.waitForEvent("download");
  await sim.click("Download a GIF of the last seconds");
  await download;
  assert.deepEqual([await backdrop(sim), await sim.status()], [199, stopped]);
});

test("dev --replay into an error shows the frame before it", async (t) => {
  const folder = folderWith({ "main.lua": failingAt(999) });
  const server = await startServer(["dev", folder, "--replay"]);
  t.after(() => server.close());
  const sim = await browser.open(t, server.url);
  await sim.frames(150);
  writeFileSync(join(folder, "main.lua"), failingAt(100));
  await until(async () => (await sim.framesPlayed()) === 0);
  await sim.frames(5);
  assert.ok(await sim.shows("The game has stopped"));
  assert.equal(await backdrop(sim), 99);
});

test("the log shows every line of a print, and follows through clicks until it is scrolled", async (t) => {
  const options = { realClock: true, prepare: watchClipboard };
  const sim = await browser.open(t, `${site.url}?jeu=test/prints`, options);
  const playsOn = async () => {
    const from = await sim.framesPlayed();
    await until(async () => (await sim.framesPlayed()) > from + 8);
  };
  const newest = async () => (await sim.texts("log")).findLast((text) => text.startsWith("at "));
  for (const target of ["screen", "log"]) {
    await sim.hover(target);
    await sim.mouse.down();
    await playsOn();
    await sim.mouse.up();
  }
  await sim.keyboard.press("p");
  assert.equal(await newest(), `at ${(await sim.framesPlayed()) - 1}`);
  assert.equal((await sim.texts("log")).at(-1), "and on");
  await sim.click("Copy the log");
  assert.match(await copied(sim), /^at 0\nand on\nat 1\n/);

  await sim.keyboard.press("p");
  await sim.wheel("log", -100);
  const held = await newest();
  await playsOn();
  assert.equal(await newest(), held);
});

async function screenshotOf(sim) {
  const path = scratchFile("window.png");
  await sim.screenshot(path);
  return readPicture(path);
}

test("on the display itself, each of the console's pixels takes whole device pixels", async (t) => {
  for (const [deviceScaleFactor, scale] of [
    [1.25, 1],
    [2, 2],
  ]) {
    const viewport = { width: 1200, height: 720 };
    const sim = await browser.open(t, `${site.url}?jeu=test/stripes`, {
      viewport,
      deviceScaleFactor,
    });
    await sim.frames(1);
    const { x, y, width } = await sim.find("screen");
    assert.equal(width, 640 * scale);
    const shot = await screenshotOf(sim);
    const at = (across, down) => shot.rgb.readUIntBE(3 * ((y + down) * shot.width + x + across), 3);
    for (let i = 0; i < width; i++) {
      assert.equal(at(i, 0), Math.floor(i / scale) % 9 ? 0 : 0xffffff, `column ${i}`);
    }
    for (let i = 0; i < 480 * scale; i++) {
      assert.equal(at(scale, i), Math.floor(i / scale) % 4 === 2 ? 0x00ff00 : 0, `row ${i}`);
    }
  }
});

test("a window redrawn in parts looks as one redrawn whole", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/prints`, { realClock: true });
  await seen(sim, "and on");
  for (const name of ["Line tab", "Reading layout", "Help", "Close", "Pause"])
    await sim.click(name);
  await sim.hover("Restart");
  await sim.hover("Copy the log");
  const inParts = await screenshotOf(sim);
  await sim.page.evaluate(() => dispatchEvent(new Event("resize")));
  assert.ok(inParts.rgb.equals((await screenshotOf(sim)).rgb));
});

test("a running game redraws its picture on every frame, and the window seldom", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/prints`);
  await sim.frames(10);
  const counts = () =>
    sim.page.evaluate(() => [window.driver.drawnFrames, window.driver.windowFrames]);
  const before = await counts();
  await sim.frames(60);
  assert.deepEqual(
    (await counts()).map((count, i) => count - before[i]),
    [60, 3],
  );
});
