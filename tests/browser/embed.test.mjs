// A game in somebody's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAD } from "./games.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { Light, turnWebGlOff, WITNESS } from "./light.mjs";
import { madeUpSite } from "./sites.mjs";

const LONG = { ...WITNESS, description: "A long story. ".repeat(200) };
const OTHER = { name: "test/other", files: { "main.lua": "" } };

const browser = useBrowser();
const site = useSite(() => madeUpSite([LONG, OTHER], { packs: true }));

async function openEmbed(t, options) {
  site.paths.set(
    "host.html",
    '<input id="before"><iframe src="sim/?jeu=test/witness&embed=1" width="640" height="480">' +
      '</iframe><input id="after"><br><canvas height="3000"></canvas>',
  );
  const url = `${site.root}host.html`;
  const { page } = await browser.open(t, url, { wait: false, realClock: true, ...options });
  const light = new Light(page, await (await page.$("iframe")).contentFrame());
  await light.playsOn();
  return light;
}

test("an embed plays with WebGL off, from one request for its game", async (t) => {
  const light = await openEmbed(t, { prepare: turnWebGlOff });
  const { width, height } = await light.frame.locator("#screen").boundingBox();
  assert.deepEqual([width, height], [640, 480]);
  const asked = site.requests.filter((path) => /^(games|files)\/|wasm$/.test(path));
  assert.deepEqual(asked.sort(), ["games/test/witness/1.pack", "sim/player.wasm"]);
});

test("a click takes the keys, and a click elsewhere makes the game wait", async (t) => {
  const light = await openEmbed(t);
  const { page, frame, keyboard } = light;
  const invitation = frame.getByText("Click to play");
  for (let round = 0; round < 2; ++round) {
    await page.click("#before");
    await invitation.waitFor();
    await keyboard.press("x");
    if (round > 0) assert.ok(await light.standsStill());
    await frame.click("#screen");
    await invitation.waitFor({ state: "hidden" });
    await keyboard.down("ArrowDown");
    await keyboard.down("ArrowDown"); // a repeat
    await light.holds(PAD.DOWN);
  }
  assert.equal((await light.seen()).ever, PAD.DOWN);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the wheel scrolls the page around it", async (t) => {
  const { page } = await openEmbed(t);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 100);
  await until(() => page.evaluate(() => scrollY > 0));
});

test("Tab stops only on what it shows, and leads out again", async (t) => {
  const light = await openEmbed(t);
  const { page, frame } = light;
  await frame.click("#screen");
  const stops = [];
  await light.keyboard.press("Shift+Tab");
  while (await frame.evaluate(() => document.hasFocus())) {
    stops.unshift(await frame.evaluate(() => document.activeElement.id));
    await light.keyboard.press("Shift+Tab");
    if (await page.evaluate(() => document.activeElement.id === "before")) break;
  }
  assert.deepEqual(stops.filter(Boolean), ["open-about", "pause", "mute", "full-screen"]);
  await frame.click("#screen");
  await light.playsOn();
  assert.equal((await light.seen()).ever, 0, "Shift+Tab is not SELECT");
  await light.keyboard.press("Tab");
  await until(() => page.evaluate(() => document.activeElement.id === "after"));
});

test("a button leaves the keys with the game, and help scrolls to its end", async (t) => {
  const light = await openEmbed(t);
  const { frame, keyboard } = light;
  await light.button("Mute").click();
  await keyboard.press("Space");
  await until(async () => (await light.seen()).ever === PAD.A);
  assert.ok(await light.button("Unmute").isVisible());

  await keyboard.press("F1");
  assert.ok(await light.standsStill());
  const link = frame.getByRole("link", { name: "Code and inspector" });
  await link.scrollIntoViewIfNeeded();
  assert.ok(await link.evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight));
  assert.equal(await link.getAttribute("href"), "?jeu=test/witness&window=1");
  assert.equal(await link.getAttribute("target"), "_blank");
  await keyboard.press("Escape");
  await keyboard.down("x");
  await light.holds(PAD.B);
});

test("a click on the screen resumes, and a trace that is dropped on it is watched", async (t) => {
  const light = await Light.open(browser, t, `${site.url}?embed=1`);
  const { page } = light;
  await light.keyboard.press("p");
  assert.ok(await light.standsStill());
  await page.click("#screen");
  await light.playsOn();

  const drop = (cut) =>
    page.evaluate((end) => {
      const file = new File([window.scandeck.trace().slice(0, end)], "my.trace");
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
    }, cut);
  await drop(5);
  const refusal = page.getByText(/^my\.trace: /);
  await refusal.waitFor();
  await drop(undefined);
  await refusal.waitFor({ state: "hidden" });
  await until(async () => /Paused$/.test(await page.textContent("#status"))); // at its end
});
