// From a shared link to one's own published game, with only a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD } from "../server/visitors.mjs";
import { fillIn, startHost, startLine } from "./account-site.mjs";
import { until, useBrowser } from "./harness.mjs";
import { WorkshopPage } from "./workshop-page.mjs";

const browser = useBrowser();
const [ORIGINAL, CHANGED] = [0x2b2d52, 0x801030];
/** Where the game shows only its backdrop. */
const CORNER = { x: 630, y: 470 };

test("a stranger clones a game, changes it, signs up and publishes, and another plays it", async (t) => {
  const line = await startLine(t, await startHost(t));
  const link = `${line.url}?jeu=tutorial/first-sprite`;
  const sim = await browser.open(t, link, { realClock: true });
  await sim.click("clone it in the workshop ↗");
  const shop = new WorkshopPage(await until(() => sim.page.context().pages()[1]));
  await shop.compiled();
  await shop.showsColour(ORIGINAL, CORNER);

  await shop.paste("gfx.backdrop(0x801030)\n");
  await shop.showsColour(CHANGED, CORNER);

  await shop.button("Publish").click();
  await fillIn(shop, { Name: "grace", Password: PASSWORD });
  await shop.button("I have kept it").click();
  await shop.page.getByRole("list", { name: "Becomes public" }).getByText("robot.png").waitFor();
  await fillIn(shop, { "Name in the library": "red-robot" });
  const published = await shop.page.getByRole("textbox", { name: "Link to play it" }).inputValue();
  assert.equal(published, `${line.url}?jeu=grace/red-robot`);
  await shop.button("Done").click();
  await shop.button("Unpublish").waitFor();

  const friend = await browser.open(t, published);
  await friend.frames(2);
  const before = await friend.pixels();
  assert.equal(before.at(before.width - 5, before.height - 5), CHANGED);
  await friend.press("ArrowRight", 10);
  await until(async () => !before.rgba.equals((await friend.pixels()).rgba));

  await friend.page.goto(`${line.root}games/grace/red-robot/`);
  await friend.page.getByRole("link", { name: "tutorial/first-sprite, version 1" }).click();
  await friend.page.getByText("by tutorial").waitFor();
});
