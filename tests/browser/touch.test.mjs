// The light player on phones and tablets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startLibrary } from "../server/library.mjs";
import { PAD } from "./games.mjs";
import { IN_FIREFOX, Simulator, until, useBrowser, useSite } from "./harness.mjs";
import { Light, touchScreen, WITNESS } from "./light.mjs";
import { ScoreElements } from "./scores.mjs";
import { madeUpSite } from "./sites.mjs";

const RED = { name: "ann/red", title: "Red", files: { "main.lua": "gfx.backdrop(0xff0000)" } };
const BREAKS = {
  name: "ann/breaks",
  files: { "main.lua": 'function _update() if pad.get() ~= 0 then error("<b>ouch") end end' },
};
const skip = IN_FIREFOX && "Firefox cannot be made a touch screen";

const browser = useBrowser();
const site = useSite(() => madeUpSite([WITNESS, RED, BREAKS], { packs: true }));
const open = (t, width, height, query = "") =>
  Light.open(browser, t, site.url + query, touchScreen(width, height));

/** Runs in the page. Names each target that is small or out of sight, and each overlap. */
function layoutFaults() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const boxes = [...scope.querySelectorAll("button, a, input, #cross, b, #screen, #state, #hint")]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width * box.height > 0);
  const nameOf = (element) => element.id || element.textContent;
  return boxes.flatMap(({ element, box }, index) => {
    const faults = [];
    const isText = element.matches("#state, #hint");
    if (!isText && Math.min(box.width, box.height) < 44) faults.push("is small");
    if (scope === document) {
      const margins = [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
      if (Math.min(...margins) < -0.5) faults.push("is cut off");
      for (const other of boxes.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (Math.min(across, down) > 0.5) faults.push(`overlaps ${nameOf(other.element)}`);
      }
    }
    return faults.map((fault) => `${nameOf(element)} ${fault}`);
  });
}

test("at any size no target is under 44 pixels, and nothing covers the game", {
  skip,
}, async (t) => {
  const sizes =
    "320x454 390x664 568x272 667x331 844x340 768x1024 1024x600 1133x650 390x292 640x480";
  for (const query of ["", "?embed=1"]) {
    const light = await open(t, 390, 664, query);
    await light.button("Pause").tap();
    for (const size of sizes.split(" ")) {
      const [width, height] = size.split("x").map(Number);
      await light.page.setViewportSize({ width, height });
      await light.page.evaluate(() => window.driver.settle());
      assert.deepEqual(await light.page.evaluate(layoutFaults), [], size);
      for (const tab of query ? ["#about-tab"] : ["#about-tab", "#games-tab"]) {
        await light.page.$eval(tab, (button) => button.click());
        assert.deepEqual(await light.page.evaluate(layoutFaults), [], `${size} ${tab}`);
      }
      await light.keyboard.press("Escape");
    }
  }
  assert.ok(!site.requests.includes("sim/window.wasm"));
});

test("several fingers hold buttons, and slide between them", { skip }, async (t) => {
  const light = await open(t, 390, 664);
  assert.equal((await light.page.locator("#screen").boundingBox()).width, 390);
  const devtools = await light.page.context().newCDPSession(light.page);
  const touch = async (type, fingers) => {
    const touchPoints = [];
    for (const [id, name] of Object.entries(fingers)) {
      const box = await light.page.locator(`[data-button=${name}]`).boundingBox();
      touchPoints.push({ id: Number(id), x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", { 1: "LEFT" });
  await touch("touchStart", { 1: "LEFT", 2: "A" });
  await light.holds(PAD.LEFT | PAD.A);
  await touch("touchMove", { 1: "UP", 2: "B" });
  await light.holds(PAD.UP | PAD.B);
  await touch("touchEnd", { 2: "B" });
  await light.holds(PAD.UP);
  await touch("touchCancel", {});
  await light.holds(0);
  for (const name of ["START", "SELECT"]) {
    await light.page.tap(`[data-button=${name}]`);
    await until(async () => (await light.seen()).ever & PAD[name]);
  }
});

test("a phone on its side pauses, resumes, reads about the game and picks another", {
  skip,
}, async (t) => {
  const light = await open(t, 844, 340);
  const { page } = light;
  assert.ok(await page.locator("#hint", { hasText: WITNESS.controls }).isVisible());
  await light.button("Pause").tap();
  assert.ok(await light.standsStill());
  await light.button("Resume").tap();
  await light.playsOn();

  await light.button("About this game").tap();
  assert.ok(await page.getByText(WITNESS.description).isVisible());
  assert.ok(await light.standsStill());
  await page.tap("#games-tab");
  const played = await light.framesPlayed();
  await page.getByRole("link", { name: "Witness" }).tap();
  await light.playsOn();
  assert.ok((await light.framesPlayed()) > played, "the open game's row does not restart it");

  await light.button("Games").tap();
  await page.getByRole("searchbox").pressSequentially("ann r p");
  assert.ok(await page.getByText("No game matches.").isVisible());
  await page.getByRole("searchbox").fill("ann red");
  await light.keyboard.press("Enter");
  await until(async () => (await light.colour())[0] === 255);
  await page.goBack();
  await until(async () => (await page.title()) === "Witness · Scandeck");
});

test("an error is shown as text, and the game can be restarted", { skip }, async (t) => {
  const light = await open(t, 390, 664, "?jeu=ann/breaks");
  await light.playsOn();
  await light.page.tap("[data-button=A]");
  await light.page.getByText("The game has stopped main.lua:1: <b>ouch").waitFor();
  await light.button("Restart").tap();
  await light.playsOn();
  assert.equal(await light.page.locator("#alert").textContent(), "");
});

test("the play goes on in the window, and back in the light player", { skip }, async (t) => {
  const light = await open(t, 1024, 600);
  const { page } = light;
  await page.tap("[data-button=B]");
  await until(async () => (await light.seen()).ever === PAD.B);
  await light.button("About this game").tap();
  const played = await light.framesPlayed();
  const arrives = async (address) => {
    await page.waitForURL(address);
    await until(async () => /Paused$/.test(await new Simulator(page).status()));
    assert.equal(await light.framesPlayed(), played);
  };
  await page.getByRole("link", { name: "Code and inspector" }).tap();
  await arrives(/witness&window=1$/);
  assert.ok(await new Simulator(page).shows("Code tab"));
  await page.goBack();
  await arrives(/witness$/);
  await page.goto(`${site.url}?window=0`);
  await light.button("About this game").waitFor();
});

test("a finger in the window is offered the light player, with its play", { skip }, async (t) => {
  const light = await open(t, 1024, 600, "?window=1");
  await light.keyboard.press("x");
  await light.playsOn();
  await light.page.getByRole("link", { name: "Play by touch" }).tap();
  await light.button("Resume").tap();
  assert.equal((await light.seen()).ever, PAD.B);
});

test("a phone submits a score beside the game, and watches it", { skip }, async (t) => {
  const library = await startLibrary();
  t.after(() => library.stop());
  const lua = "function _update() if pad.pressed() & pad.A ~= 0 then sys.score(7, true) end end";
  await library.publish(await library.operate("token", "ada"), "ada/seven", { "main.lua": lua });
  const url = `${library.root}sim/?jeu=ada/seven`;
  const light = await Light.open(browser, t, url, touchScreen(390, 664));
  const { page } = light;
  const scores = new ScoreElements(page);
  await page.tap("[data-button=A]");
  await scores.appears("Submit your score of 7?");
  assert.deepEqual(await page.evaluate(layoutFaults), []);

  await page.reload();
  await light.button("Scores").tap();
  await scores.nameField.fill("Zoé");
  await scores.button("Submit").tap();
  await scores.appears("Verified. You are number 1.");
  await page.context().grantPermissions(["clipboard-read"]);
  await scores.button("Copy link").tap();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /seven&replay=\d+$/);
  await scores.row("Zoé").tap();
  await page.waitForURL(/replay=\d+/);
  await scores.appears("Watching Zoé: 7, number 1.");
  assert.ok(await page.isHidden("dialog"));
  await scores.button("Play").tap();
  await page.waitForURL(/v=1$/);
  await light.playsOn();
});
