// Time, keys and gamepads in the window.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAD, PADS, padsSeen } from "./games.mjs";
import { useBrowser, useSite } from "./harness.mjs";
import { madeUpSite } from "./sites.mjs";

const SMALL = { viewport: { width: 1100, height: 700 } };
const STRIPES = {
  name: "test/stripes",
  files: {
    "main.lua": `function _draw()
  for i = 0, 49 do gfx.rect(2 * i, 0, 1, 480, 0xffffff) end
  for i = 0, 239 do gfx.rect(200, 2 * i, 100, 1, 0xffffff) end
end`,
  },
};
const SLOW = {
  name: "test/slow",
  files: { "main.lua": "function _update() for _ = 1, 200000 do end end" },
};

const browser = useBrowser();
const site = useSite(() => madeUpSite([PADS, STRIPES, SLOW]));
const openSmall = (t) => browser.open(t, site.url, SMALL);
const held = async (sim) => (await padsSeen(sim)).one;

test("the game runs at 60 Hz on any display, and never catches up", async (t) => {
  const sim = await openSmall(t);
  const played = async (frames, hz) => {
    const before = await sim.framesPlayed();
    await sim.frames(frames, hz);
    return (await sim.framesPlayed()) - before;
  };
  for (const hz of [60, 75, 120, 144, 240]) assert.equal(await played(hz, hz), 60, `${hz} Hz`);
  assert.equal(await played(120, 59.94), 120);
  assert.equal(await played(60, 30), 60);
  assert.match(await sim.status(), /Slowed by the browser to 30 Hz/);
  assert.ok(await sim.shows("Slowed by the browser to 30 Hz"));

  const setHidden = (value) =>
    sim.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  assert.equal(await played(5, 1), 0);
  await setHidden(false);
  assert.equal(await played(10, 60), 10);
  assert.doesNotMatch(await sim.status(), /Slowed/);
});

test("a slow frame lasts its video frames, and the status says so", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/slow`);
  await sim.frames(30);
  assert.equal(await sim.framesPlayed(), 10);
  assert.match(await sim.status(), /Lua 25\d%\. Slowdown ×3\./);
});

test("nothing is drawn, and no frame is asked for, while paused and idle", async (t) => {
  const sim = await browser.open(t, site.url);
  const work = () =>
    sim.page.evaluate(() => [window.driver.drawnFrames, window.driver.framesOnOrder()]);
  await sim.frames(3);
  const [before] = await work();
  await sim.frames(240, 240);
  assert.deepEqual(await work(), [before + 60, 1], "a fast display draws only the game's frames");
  await sim.keyboard.press("p");
  assert.match(await sim.status(), /Paused/);
  const [paused] = await work();
  await sim.frames(60);
  assert.deepEqual(await work(), [paused, 0]);
  await sim.keyboard.press("p");
  await sim.frames(2);
  assert.equal(await sim.framesPlayed(), 65);
});

test("keys reach the game from frame 0, a tap counts, and none sticks", async (t) => {
  const sim = await openSmall(t);
  await sim.keyboard.press("x");
  assert.deepEqual(await padsSeen(sim), { one: PAD.B, two: 0, presses: 1 });
  assert.equal(await sim.framesPlayed(), 1);
  assert.equal(await held(sim), 0);

  const keys = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Space",
    "x",
    "Enter",
    "Backspace",
  ];
  for (const [bit, key] of keys.entries()) {
    await sim.keyboard.down(key);
    assert.equal(await held(sim), 2 ** (bit + 1) - 1, key);
  }
  await sim.page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.equal(await held(sim), 0);
  for (const key of keys) await sim.keyboard.up(key);

  await sim.press("z");
  await sim.keyboard.down("ArrowLeft");
  await sim.frames(1);
  await sim.keyboard.press("Meta");
  assert.equal(await held(sim), 0);

  const devtools = await sim.page.context().newCDPSession(sim.page);
  for (const layout of [
    { code: "KeyZ", key: "y" },
    { code: "KeyW", key: "z" },
  ]) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...layout });
    await sim.frames(1);
    assert.equal(await held(sim), PAD.A);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", ...layout });
    assert.equal(await held(sim), 0);
  }

  await sim.keyboard.press("Meta+Enter");
  assert.deepEqual(await padsSeen(sim), { one: 0, two: 0, presses: 0 });
});

test("typing in a field does not play, and Escape gives the keys back", async (t) => {
  const sim = await browser.open(t, site.url);
  await sim.keyboard.press("/");
  await sim.keyboard.type("x pz");
  assert.ok(await sim.shows("No game matches."));
  assert.deepEqual(await padsSeen(sim), { one: 0, two: 0, presses: 0 });
  await sim.keyboard.press("Escape");
  assert.ok(await sim.shows("test/slow"));
  await sim.keyboard.press("x");
  assert.equal(await held(sim), PAD.B);
});

test("two gamepads plug in and out, whatever their mapping", async (t) => {
  const sim = await openSmall(t);
  const plug = (event, ...pads) =>
    sim.page.evaluate(
      ([name, list]) => {
        const whole = (pad, index) => {
          const buttons = [...Array(17).keys()].map((i) => ({ pressed: pad.down.includes(i) }));
          return { index, buttons, ...pad };
        };
        navigator.getGamepads = () => list.map((pad, index) => pad && whole(pad, index));
        dispatchEvent(new Event(name));
      },
      [event, pads],
    );
  const standard = { mapping: "standard", down: [0, 15], axes: [0, -1, 0, 0] };
  const unmapped = { mapping: "", down: [1], axes: [0, 0, -1, 0, 0, -1, -1, 0] };
  const pads = async () => Object.values(await padsSeen(sim)).slice(0, 2);
  await plug("gamepadconnected", null, standard);
  assert.deepEqual(await pads(), [PAD.A | PAD.RIGHT | PAD.UP, 0]);
  await plug("gamepadconnected", unmapped, standard);
  assert.deepEqual(await pads(), [PAD.A | PAD.RIGHT | PAD.UP, PAD.B | PAD.LEFT]);
  await plug("gamepaddisconnected", unmapped, null);
  assert.deepEqual(await pads(), [0, PAD.B | PAD.LEFT]);
});

test("a console pixel is a whole number of device pixels at any zoom", async (t) => {
  for (const [deviceScaleFactor, scale] of [
    [1.1, 1],
    [2.25, 2],
  ]) {
    const url = `${site.url}?jeu=test/stripes`;
    const sim = await browser.open(t, url, {
      viewport: { width: 1201, height: 701 },
      deviceScaleFactor,
    });
    await sim.frames(1);
    const { width, height, at } = await sim.pixels();
    assert.deepEqual([width, height], [640 * scale, 480 * scale]);
    const stripe = (i) => (Math.floor(i / scale) % 2 ? 0 : 0xffffff);
    for (let x = 0; x < 100 * scale; ++x) assert.equal(at(x, 0), stripe(x));
    for (let y = 0; y < height; ++y) assert.equal(at(250 * scale, y), stripe(y));
    const stretch = await sim.page.$eval(
      "canvas",
      (canvas) => canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width,
    );
    assert.ok(Math.abs(stretch) < 0.05, "the browser must not stretch the canvas");

    await sim.page.setViewportSize({ width: 661, height: 501 });
    await sim.page.goto(`${url}&embed=1`);
    const box = await sim.page.locator("#screen").boundingBox();
    assert.equal(Math.round(box.width * deviceScaleFactor), 640 * scale);
  }
});
