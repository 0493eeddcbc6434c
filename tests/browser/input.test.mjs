// Time, keys, gamepads and fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAD, PADS, padsSeen } from "./games.mjs";
import { PHONE, Simulator, until, useBrowser, useSite } from "./harness.mjs";
import { madeUpSite } from "./sites.mjs";

const SMALL = { viewport: { width: 660, height: 500 } };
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
const openBare = (t, options) => browser.open(t, `${site.url}?embed=1`, { ...SMALL, ...options });
const held = async (sim) => (await padsSeen(sim)).one;

test("the game runs at 60 Hz on any display, and never catches up", async (t) => {
  const sim = await openBare(t);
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
  const sim = await openBare(t);
  await sim.keyboard.press("x");
  assert.deepEqual(await padsSeen(sim), { one: PAD.B, two: 0, presses: 1 });
  assert.equal(await sim.framesPlayed(), 1);
  assert.equal(await held(sim), 0);

  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "x", "Enter", "Shift"];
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
  const sim = await openBare(t);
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
    const url = `${site.url}?jeu=test/stripes&embed=1`;
    const sim = await browser.open(t, url, {
      viewport: { width: 661, height: 501 },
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
  }
});

test("in an iframe a click takes the keyboard, and arrows do not scroll the page", async (t) => {
  site.paths.set(
    "host.html",
    '<input><iframe src="sim/?embed=1" width="640" height="480"></iframe><br><img height="3000">',
  );
  const { page } = await browser.open(t, `${site.root}host.html`, { wait: false });
  const sim = new Simulator(page, page.frames()[1]);
  await sim.loaded();
  assert.deepEqual(await sim.texts(), [], "the screen is alone");
  assert.deepEqual(await sim.find("screen"), { x: 0, y: 0, width: 640, height: 480 });
  await sim.frame.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => window.prevented.push(event.defaultPrevented));
  });
  for (let round = 0; round < 2; ++round) {
    await page.click("input");
    await page.keyboard.press("x");
    assert.equal(await held(sim), 0);
    await sim.click("screen");
    await page.keyboard.down("ArrowDown");
    await page.keyboard.down("ArrowDown"); // a repeat
    assert.equal(await held(sim), PAD.DOWN);
  }
  assert.deepEqual(await sim.frame.evaluate(() => window.prevented), [true, true, true, true]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a phone has the screen first, and controls for several fingers", async (t) => {
  const sim = await browser.open(t, site.url, { ...PHONE, deviceScaleFactor: 1 });
  const screen = await sim.find("screen");
  assert.deepEqual([screen.x, screen.width, screen.height], [0, 390, 292]);
  assert.ok(screen.y < 50);

  const devtools = await sim.page.context().newCDPSession(sim.page);
  const touch = async (type, fingers) => {
    const touchPoints = [];
    for (const [id, name] of Object.entries(fingers)) {
      touchPoints.push({ id: Number(id), ...(await sim.pointOf(name)) });
    }
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const becomes = (buttons) => until(async () => (await held(sim)) === buttons);
  await touch("touchStart", { 1: "LEFT" });
  await touch("touchStart", { 1: "LEFT", 2: "A" });
  await becomes(PAD.LEFT | PAD.A);
  await touch("touchMove", { 1: "UP", 2: "B" });
  await becomes(PAD.UP | PAD.B);
  await touch("touchEnd", { 2: "B" });
  await becomes(PAD.UP);
  await touch("touchCancel", {});
  await becomes(0);

  const tap = async (name) => {
    const { x, y } = await sim.pointOf(name);
    await sim.page.touchscreen.tap(x, y);
  };
  await tap("Games tab");
  await tap("test/stripes");
  await sim.loaded("stripes");
  assert.ok(await sim.shows("START"), "a picked game opens on its controls");
  await sim.page.setViewportSize({ width: 844, height: 390 });
  await until(async () => (await sim.find("screen")).height === 390);
  assert.ok(await sim.shows("START"));
});
