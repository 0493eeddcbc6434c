// Shift, other scripts' layouts and a gamepad's sound, on the real clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAD } from "./games.mjs";
import { IN_FIREFOX, until, useBrowser, useSite } from "./harness.mjs";
import { Light, WITNESS } from "./light.mjs";
import { madeUpSite } from "./sites.mjs";

const FRAGILE = {
  name: "test/fragile",
  files: {
    "main.lua": 'function _update() if pad.get() & pad.SELECT ~= 0 then error("SELECT") end end',
  },
};
const SMALL = { viewport: { width: 900, height: 600 }, realClock: true };

const browser = useBrowser();
const site = useSite(() => madeUpSite([WITNESS, FRAGILE]));

for (const [surface, query] of [
  ["the window", "window=1"],
  ["the light player", "window=0"],
]) {
  test(`in ${surface}, Shift is SELECT only when it is no part of a shortcut`, async (t) => {
    const sim = await browser.open(t, `${site.url}?jeu=test/fragile&${query}`, SMALL);
    const { keyboard } = sim;
    const game = new Light(sim.page);
    const withShift = async (action) => {
      await keyboard.down("Shift");
      await game.playsOn();
      await action();
      await keyboard.up("Shift");
    };
    await withShift(() => keyboard.press("Slash"));
    await until(() => game.standsStill());
    await keyboard.press("Escape");
    await withShift(() => keyboard.press("KeyM"));
    await withShift(() => keyboard.press("Alt"));
    await withShift(() => sim.mouse.click(300, 300));
    await keyboard.press("Control+Shift+Enter");
    await game.playsOn();
    assert.equal(await sim.alert(), "");

    await keyboard.press("Shift");
    await until(async () => (await sim.alert()) === "main.lua:1: SELECT");
  });

  const skip = IN_FIREFOX && "only Chromium can be given another layout";
  test(`in ${surface}, shortcuts work on Cyrillic and Greek layouts`, { skip }, async (t) => {
    const sim = await browser.open(t, `${site.url}?${query}`, SMALL);
    const devtools = await sim.page.context().newCDPSession(sim.page);
    const press = async (code, key) => {
      for (const type of ["keyDown", "keyUp"]) {
        await devtools.send("Input.dispatchKeyEvent", { type, code, key });
      }
    };
    await press("KeyP", "з");
    assert.match(await sim.status(), /Paused/);
    if (query === "window=1") {
      const before = await sim.framesPlayed();
      await press("Period", "ю");
      assert.equal(await sim.framesPlayed(), before + 1);
    }
    await press("KeyP", "π");
    assert.doesNotMatch(await sim.status(), /Paused/);
    await press("KeyP", "r"); // Colemak
    assert.doesNotMatch(await sim.status(), /Paused/);
  });
}

test("SELECT is held by Shift with another button, and by Backspace alone", async (t) => {
  const light = await Light.open(browser, t, `${site.url}?embed=1`);
  await light.keyboard.down("Shift");
  await light.keyboard.down("ArrowLeft");
  await light.holds(PAD.SELECT | PAD.LEFT);
  await light.keyboard.up("Shift");
  await light.holds(PAD.LEFT);
  await light.keyboard.down("Backspace");
  await light.holds(PAD.SELECT | PAD.LEFT);
});

test("a gamepad's button starts the sound, or the page asks for a key", async (t) => {
  // A browser that takes only a key as leave to play.
  const strictAudio = () => {
    let allowed = false;
    addEventListener("keydown", () => Object.assign(window, { allowed: true }), { capture: true });
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
      }
      get state() {
        return allowed ? "running" : "suspended";
      }
      async resume() {
        allowed = window.allowed === true;
        if (allowed) this.dispatchEvent(new Event("statechange"));
      }
    };
  };
  const prepare = (page) => page.addInitScript(strictAudio);
  const light = await Light.open(browser, t, `${site.url}?embed=1`, { prepare });
  assert.equal(await light.page.evaluate(() => window.audio), undefined);
  await light.page.evaluate(() => {
    const pad = { index: 0, mapping: "standard", buttons: [{ pressed: true }], axes: [] };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await light.holds(PAD.A);
  assert.ok(await light.page.evaluate(() => window.audio !== undefined));
  const request = light.page.getByText("For sound, this browser needs one click, tap or key.");
  await request.waitFor();
  await light.keyboard.press("x");
  await request.waitFor({ state: "hidden" });
});
