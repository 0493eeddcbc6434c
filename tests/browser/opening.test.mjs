// Finding and opening games, and all that can go wrong on the way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { grid, PADS, png } from "./games.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { turnWebGlOff } from "./light.mjs";
import { madeUpSite } from "./sites.mjs";

const plain = (name, colour, more = {}) => ({
  name,
  files: { "main.lua": `gfx.backdrop(${colour})` },
  ...more,
});
const HOSTILE = "<script>%s##x";
const BIG_FILE = "-".repeat(1000);

const browser = useBrowser();
const site = useSite(() =>
  madeUpSite([
    plain("ann/red", 0x110000, { title: "Old red" }),
    plain("ann/red", 0xff0000, { title: "Red", version: 2 }),
    plain("zoé/blue sky", 0x0000ff, { title: "Blue" }),
    plain("gallery/defender", 0x00ff00, { title: "Defender" }),
    { name: "test/big", files: { "main.lua": BIG_FILE } },
    {
      name: "test/hostile",
      title: `title ${HOSTILE}`,
      description: `about ${HOSTILE}`,
      files: { "main.lua": `print("log ${HOSTILE}")\nerror("error ${HOSTILE}", 0)` },
      unread: { [`${HOSTILE}.txt`]: "inside" },
    },
  ]),
);

async function backdrop(sim) {
  await sim.frames(1);
  return (await sim.pixels()).at(320, 240);
}

const query = (sim) => sim.page.evaluate(() => location.search);

test("the address follows the picked game, and Back and Forward work", async (t) => {
  const sim = await browser.open(t, site.url);
  assert.equal(await query(sim), "?jeu=gallery/defender");
  await sim.click("zoé/blue sky");
  assert.equal(await query(sim), "?jeu=zo%C3%A9/blue%20sky");
  await sim.loaded("Blue");
  assert.equal(await backdrop(sim), 0x0000ff);
  await sim.page.goBack();
  await sim.loaded("Defender");
  await sim.page.goForward();
  await sim.loaded("Blue");

  const link = sim.page.getByRole("link", { name: "Red by ann" });
  assert.equal(await link.getAttribute("href"), "?jeu=ann/red");
  await link.press("Enter");
  await sim.page.waitForURL(/ann\/red/);
  await sim.loaded("Red");
  assert.equal(await backdrop(sim), 0xff0000);
});

test("&v= pins a version, and a missing game or version gets a message", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=ann/red&v=1`);
  assert.equal(await backdrop(sim), 0x110000);
  assert.ok(await sim.shows("v1"));
  for (const [search, message] of [
    ["?jeu=ann/red&v=9", "ann/red has no version 9. Its latest is 2."],
    ["?jeu=ann/red&v=../x", "ann/red has no version ../x. Its latest is 2."],
    [`?jeu=${encodeURIComponent(HOSTILE)}`, `There is no game called ${HOSTILE} here.`],
  ]) {
    await sim.page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new PopStateEvent("popstate"));
    }, search);
    await until(async () => (await sim.alert()) === message);
    assert.ok(await sim.shows(message));
  }
  await sim.click("ann/red");
  await sim.loaded("Red");
  assert.equal(await sim.alert(), "");
});

test("loading shows progress, and a failed download can be tried again", async (t) => {
  const path = site.pathOf(BIG_FILE);
  let held;
  site.paths.set(path, (_, response) => {
    held = response.writeHead(200, { "content-length": 1000, "content-type": "application/x" });
    held.write(BIG_FILE.slice(0, 500));
  });
  const sim = await browser.open(t, `${site.url}?jeu=test/big`, { wait: false });
  await until(async () => held && (await sim.page.evaluate(() => "scandeck" in window)));
  await until(() => sim.shows("progress 50%"));
  assert.equal(await sim.status(), "Loading test/big…");

  const failsWith = (cause) => {
    const message = `test/big could not be downloaded: ${cause}. Pick it to try again.`;
    return until(async () => (await sim.alert()) === message && sim.shows(message));
  };
  held.destroy();
  await failsWith("the connection failed");
  site.paths.set(path, (_, response) => response.writeHead(503).end());
  await sim.click("test/big");
  await failsWith("the server answered 503");
  site.paths.set(path, "<html>Log in to the wi-fi</html>");
  await sim.click("test/big");
  await failsWith("main.lua came damaged");
  site.paths.set(path, BIG_FILE);
  await sim.click("test/big");
  await sim.loaded("big");
});

test("a browser without SIMD gets a plain message", async (t) => {
  const remove = () => Object.assign(WebAssembly, { validate: (bytes) => !bytes.includes(0x7b) });
  const sim = await browser.open(t, site.url, { prepare: (page) => page.addInitScript(remove) });
  assert.match(await sim.alert(), /^Scandeck needs .*SIMD/);
  const { width } = await sim.page.locator("#cover").boundingBox();
  assert.equal(width, 1366);
});

test("a browser without WebGL 2 gets the light player, and is told why", async (t) => {
  const sim = await browser.open(t, site.url, { prepare: turnWebGlOff });
  assert.ok(await sim.page.getByText("The code and the inspector need WebGL 2").isVisible());
  await sim.frames(3);
  assert.equal(await sim.framesPlayed(), 3);
});

test("a page that is opened from the disk asks for a web server", async (t) => {
  const sim = await browser.open(t, pathToFileURL("dist/sim/index.html").href);
  assert.match(await sim.alert(), /Put this site on a web server/);
});

test("a page that loses its graphics, or cannot get the list, says so", async (t) => {
  const prepare = (page) =>
    page.route("**/catalog.json", (route) => route.fulfill({ status: 500 }));
  const sim = await browser.open(t, site.url, { prepare });
  assert.match(await sim.alert(), /^The list of games could not be downloaded: .* 500\./);
  await sim.page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await until(async () => /taken its graphics away/.test(await sim.alert()));
});

test("a game that has lost its graphics stays still when its tab is shown again", async (t) => {
  const sim = await browser.open(t, site.url);
  await sim.frames(2);
  await sim.page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await until(async () => /taken its graphics away/.test(await sim.alert()));
  await sim.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await sim.frames(5);
  assert.equal(await sim.framesPlayed(), 2);
});

test("<script>, %s and ## stay plain text", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=test/hostile`);
  const texts = await sim.texts();
  for (const text of ["title", "about", "log", "error"]) {
    assert.ok(texts.includes(`${text} ${HOSTILE}`), text);
  }
  assert.ok(texts.includes(`print("log ${HOSTILE}")`));
  assert.equal(await sim.alert(), `main.lua:2: error ${HOSTILE}`);
  assert.equal(await sim.page.title(), `title ${HOSTILE} · Scandeck`);
  assert.equal(await sim.page.getByRole("link", { name: `title ${HOSTILE}` }).count(), 1);
  assert.equal(await sim.page.locator("script").count(), 1);
  // The last letter, which ImGui would hide after ##, is really drawn.
  const title = await sim.find(`title ${HOSTILE}`);
  const last = await sim.pixels({ ...title, x: title.x + title.width - 8, width: 8 });
  assert.equal(title.width, 8 * `title ${HOSTILE}`.length);
  assert.ok(last.rgba.some((value, i) => i % 4 === 0 && value > 200));
  await sim.click(`${HOSTILE}.txt`);
  await until(() => sim.shows("inside"));
});

test("10,000 games scroll and filter, and only thumbnails in sight are fetched", async (t) => {
  const games = Array.from({ length: 10_000 }, (_, i) => ({
    ...PADS,
    name: `author${i % 100}/game${i}`,
    title: `Game ${i}`,
    thumbnail:
      i % 50 < 10
        ? png(
            grid(4, 3, () => 0),
            [0x400000 + i],
          )
        : undefined,
  }));
  const large = await madeUpSite(games);
  t.after(large.close);
  const sim = await browser.open(t, large.url);
  assert.equal(await query(sim), "?jeu=author0/game0");
  await sim.wheel("games", 54 * 5000);
  assert.ok(await sim.shows("Game 5001"));
  assert.ok((await sim.texts("games")).length < 20);
  const row = await sim.find("author1/game5001");
  const thumbnail = { x: row.x + 20, y: row.y + 20, width: 1, height: 1 };
  await until(async () => (await sim.pixels(thumbnail)).at(0, 0) === 0x400000 + 5001);
  assert.ok(large.requests.length < 30);

  await sim.click("Filter games");
  await sim.keyboard.type("r77/ 997");
  assert.deepEqual(await sim.texts("games"), ["Game 9977", "author77"]);
  assert.ok(await sim.shows("1 of 10,000"));
  assert.deepEqual(await sim.page.getByRole("link").allTextContents(), ["Game 9977 by author77"]);
  await sim.keyboard.press("Enter");
  await sim.loaded("Game 9977");
});

test("memory stays flat over 200 switches of game", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { createTexture, deleteTexture } = WebGL2RenderingContext.prototype;
      window.textures = 0;
      Object.assign(WebGL2RenderingContext.prototype, {
        createTexture() {
          ++window.textures;
          return createTexture.call(this);
        },
        deleteTexture(texture) {
          --window.textures;
          deleteTexture.call(this, texture);
        },
      });
    });
  const sim = await browser.open(t, site.url, { prepare });
  const switchGames = (count) =>
    sim.page.evaluate(async (left) => {
      for (; left > 0; --left) {
        const [name, title] = left % 2 ? ["ann/red", "Red"] : ["gallery/defender", "Defender"];
        history.replaceState(null, "", `?jeu=${name}`);
        const opened = new Promise((done) =>
          new MutationObserver((_, self) => done(self.disconnect())).observe(
            document.querySelector("title"),
            { childList: true },
          ),
        );
        dispatchEvent(new PopStateEvent("popstate"));
        await opened;
        if (!document.title.startsWith(title)) throw new Error(document.title);
        for (let i = 0; i < 2; ++i) window.driver.frame(17);
      }
      return { textures: window.textures, bytes: window.scandeck.heapBytesInUse() };
    }, count);
  const early = await switchGames(10);
  const late = await switchGames(200);
  assert.equal(late.textures, early.textures);
  assert.ok(late.bytes - early.bytes < 1000, `${early.bytes}, then ${late.bytes}`);
});
