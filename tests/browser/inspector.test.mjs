import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GifReader } from "omggif";
import { folderWith, scandeck, scandeckJson, scratchFile } from "../support/command.mjs";
import { readPicture } from "../support/picture.mjs";
import { until, useBrowser } from "./harness.mjs";
import { filesOf, madeUpSite } from "./sites.mjs";

// Frame 20 has late lines, frame 30 is slow, and a new disc is late in frame 40.
const MAIN = `local disc = gfx.id("game/disc") gfx.preload(disc, 2) local x = 0
function _update()
  if pad.get() & pad.RIGHT ~= 0 then x = x + 5 end
  for _ = 1, sys.frame() == 30 and 100000 or 500 do end
  assert(pad.get() & pad.B == 0, "B")
  sys.score(x) gfx.backdrop(sys.frame())
end
function _draw()
  for i = 1, sys.frame() == 20 and 31 or 3 do gfx.sprite(disc, x + 10 * i, 200) end
  gfx.rect(500, 220, 100, 20, 0x336699)
  text.print(70, 14, "hi")
  if sys.frame() >= 40 then gfx.sprite(disc + 2, 300, 20) end
end`;
const game = folderWith({ "main.lua": MAIN }, "games/tutorial/line-budget");

const browser = useBrowser();
const site = await madeUpSite([
  { name: "ann/spike", files: filesOf(game) },
  { name: "ann/pool", files: filesOf("games/tutorial/pool") },
]);
test.after(() => site.close());

async function pausedAfter(t, frames, name = "ann/spike") {
  const sim = await browser.open(t, `${site.url}?jeu=${name}`);
  await sim.frames(frames);
  await sim.click("Pause");
  return sim;
}

async function downloaded(sim, button) {
  const download = sim.page.waitForEvent("download");
  await sim.click(button);
  return (await download).path();
}

async function drop(sim, name, bytes) {
  const dataTransfer = await sim.page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await sim.page.dispatchEvent("canvas", "drop", { dataTransfer });
}

const backdrop = async (sim) => (await sim.pixels()).at(639, 479);
const rgbOf = (file) => readPicture(file).rgb;

test("the bars lie level with their lines, and a line lists what it paid for", async (t) => {
  const sim = await pausedAfter(t, 25);
  await sim.click("Worst frame");
  assert.equal(await sim.framesPlayed(), 21);
  const [bars, screen] = [await sim.find("scanlines"), await sim.find("screen")];
  assert.deepEqual([bars.y, bars.height], [screen.y, screen.height]);

  await sim.click("Code tab");
  const { at, width } = await sim.pixels("scanlines");
  const [grey, blue, violet, red] = [0x606b82, 0x7fb4ff, 0xc49cff, 0xff6b7a];
  assert.deepEqual(
    [at(2, 100), at(2, 232), at(20, 232), at(width - 1, 232)],
    [grey, grey, blue, red],
  );
  assert.notEqual(at(20, 100), blue);
  assert.notEqual(at(width - 1, 203), red);

  await sim.keyboard.press(".");
  const calm = await sim.pixels("scanlines");
  assert.ok(Array.from({ length: width }, (_, x) => calm.at(x, 232)).includes(violet));

  await sim.click(await sim.pointOf("scanlines", 0.5, 232.5 / 480));
  const bill = (await sim.texts("bill")).join("|");
  assert.match(bill, /Line 232.*4,012 of 16,000 cycles/);
  assert.match(bill, /192\|text\|main.lua:11\|2 cells/);
  assert.equal(bill.match(/492\|game\/disc\[0\]\|main.lua:9\|64 px keyed/g).length, 3);
  assert.match(bill, /444\|rectangle\|main.lua:10\|100 px solid/);
  await sim.click("main.lua:10");
  assert.ok(await sim.shows("marked line 10"));
});

test("a pixel leads to the call that drew it, and the gutter has each line's instructions", async (t) => {
  const sim = await pausedAfter(t, 5);
  for (const [x, y, expected] of [
    [550, 221, /main.lua:10\|Pixel 550, 221\|rectangle/],
    [60, 232, /main.lua:9\|Pixel 60, 232\|game\/disc\[0\], index \d/],
    [5, 400, /Pixel 5, 400\|the backdrop/],
  ]) {
    await sim.click(await sim.pointOf("screen", (x + 0.5) / 640, (y + 0.5) / 480));
    assert.match((await sim.texts("bill")).join("|"), expected);
  }
  await sim.click("Code tab");
  const spent = (await sim.items())
    .map(({ control }) => /^line (\d+) spends (\d+)$/.exec(control))
    .filter(Boolean);
  const total = spent.reduce((sum, match) => sum + Number(match[2]), 0);
  assert.equal(total, scandeckJson("run", game, "--frames", 5).report.last_frame.instructions);
  assert.ok(spent.find((match) => match[1] === "4")[2] >= 500);
});

test("a late sprite is outlined where it should have been, for its one frame", async (t) => {
  const sim = await pausedAfter(t, 42);
  assert.equal(await sim.framesPlayed(), 41, "the slow frame took two ticks");
  const screen = await sim.find("screen");
  assert.deepEqual(await sim.find("late sprite"), {
    x: screen.x + 300,
    y: screen.y + 20,
    width: 64,
    height: 64,
  });
  await sim.click("Step forward");
  assert.ok(!(await sim.shows("late sprite")));
});

test("the pool shows what is resident, queued and just evicted", async (t) => {
  const sim = await pausedAfter(t, 1, "ann/pool");
  await sim.click("Pool tab");
  const shelves = async () => (await sim.texts("shelves")).filter((text) => /: \d+$/.test(text));
  assert.deepEqual(await shelves(), ["Loading: 0", "Queued: 6", "Just evicted: 0", "Resident: 2"]);
  await sim.click("Play");
  await sim.frames(240);
  assert.deepEqual(await shelves(), ["Loading: 0", "Queued: 4", "Just evicted: 4", "Resident: 16"]);
});

test("the timeline marks bad frames, drags to any frame, and playing on cuts the trace", async (t) => {
  const sim = await pausedAfter(t, 101);
  const track = await sim.pixels("timeline");
  const x = (frame) => Math.floor((track.width * (frame + 0.6)) / 100);
  assert.equal(track.at(x(20), track.height - 2), 0xff6b7a);
  assert.notEqual(track.at(x(30), track.height - 2), 0xff6b7a);
  assert.equal(track.at(x(30), 1), 0xf5bd5c);

  await sim.drag(await sim.pointOf("timeline", 0.905, 0.5), -0.8 * track.width, 0);
  assert.equal(await backdrop(sim), 10);
  await sim.click("Step back");
  await sim.keyboard.press(",");
  assert.equal(await backdrop(sim), 8);

  await sim.click("Play");
  await sim.press("ArrowRight", 4);
  const { valid, frames, score } = scandeckJson(
    "verify",
    game,
    await downloaded(sim, "Download the trace"),
  ).report;
  assert.deepEqual([valid, frames, score], [true, 13, 20]);
});

test("a search for the worst frame that is given up does not hijack the next step", async (t) => {
  const sim = await pausedAfter(t, 25);
  // With no frame between the two, the search has not ended when the game plays on.
  const { x, y } = await sim.hover("Worst frame");
  await sim.mouse.click(x, y);
  await sim.keyboard.press("p");
  await sim.keyboard.press(",");
  await sim.settle();
  assert.equal(await sim.framesPlayed(), 24);
});

test("one step back from an error shows the last good frame", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=ann/spike`);
  await sim.frames(7);
  await sim.press("x");
  assert.match(await sim.alert(), /main.lua:5: B/);
  await downloaded(sim, "Download a screenshot");
  assert.match(await sim.alert(), /main.lua:5: B/);
  await sim.click("Step back");
  assert.deepEqual([await sim.alert(), await backdrop(sim)], ["", 6]);
});

test("the screenshot and the GIF are the board's own pictures, and the play goes on after", async (t) => {
  const sim = await pausedAfter(t, 21);
  const expected = scratchFile("expected.png");
  scandeck("run", game, "--frames", 21, "--png", expected);
  assert.ok(rgbOf(await downloaded(sim, "Download a screenshot")).equals(rgbOf(expected)));

  const gif = new GifReader(
    readFileSync(await downloaded(sim, "Download a GIF of the last seconds")),
  );
  assert.deepEqual([gif.numFrames(), gif.frameInfo(3).delay], [7, 5]);
  const rgba = new Uint8Array(640 * 480 * 4);
  gif.decodeAndBlitFrameRGBA(6, rgba);
  assert.equal(rgba.at(-2), 18, "the last picture stands for frames 18 to 20");
  assert.equal(await sim.framesPlayed(), 21);
  await sim.click("Play");
  await sim.frames(2);
  assert.equal(await sim.framesPlayed(), 23);
});

test("a dropped trace is watched, and a wrong one is refused in words", async (t) => {
  const trace = scratchFile("play.trace");
  scandeck(
    "run",
    game,
    "--frames",
    300,
    "--input",
    scratchFile("in", "2 RIGHT\n6 -"),
    "--record",
    trace,
  );
  const sim = await pausedAfter(t, 3);
  await drop(sim, "<b>%s##.trace", readFileSync(trace).subarray(0, 65));
  assert.match(await until(() => sim.alert()), /^<b>%s##\.trace: the trace is truncated/);

  await drop(sim, "play.trace", readFileSync(trace));
  await until(async () => /Watching a replay/.test(await sim.status()));
  await sim.press("x", 10);
  assert.equal(await sim.alert(), "");
  assert.notEqual((await sim.pixels()).at(110, 232), 9, "the discs have moved right");
  await sim.click("Worst frame");
  assert.equal(await sim.framesPlayed(), 21);
  await sim.click("Take over");
  await sim.press("x");
  assert.match(await sim.alert(), /main.lua:5: B/);
});

test("closing the inspector changes nothing in the play, and is remembered", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=ann/spike`);
  const play = async () => {
    await sim.press("ArrowRight", 35);
    return [await sim.status(), (await sim.pixels()).rgba];
  };
  const watched = await play();
  await sim.click("Inspector");
  await sim.page.reload();
  await sim.loaded();
  assert.ok(!(await sim.shows("scanlines")) && !(await sim.shows("timeline")));
  assert.deepEqual(await play(), watched);

  await sim.keyboard.press("p");
  await sim.keyboard.press("i");
  await sim.click("Line tab");
  assert.ok(await sim.shows("main.lua:9"));
});
