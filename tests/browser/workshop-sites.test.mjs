// The workshop in an export, the ways into it, and the site that it exports itself.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { folderWith, scandeck } from "../support/command.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { filesOf, startServer } from "./sites.mjs";
import { openProject, WorkshopPage } from "./workshop-page.mjs";

const browser = useBrowser();
const library = useSite(startServer);
const GAME = "games/tutorial/first-sprite";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain file server, under a prefix, that gives no index for a folder. */
async function serveFolder(t, folder) {
  const server = createServer(({ url }, response) => {
    const path = join(folder, new URL(url, "http://site").pathname.replace("/prefix/", ""));
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/prefix/`;
}

function exported(...args) {
  const out = folderWith();
  assert.equal(scandeck("export", out, ...args).status, 0);
  return out;
}

function treeOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

test("the simulator's link clones the game, and the simulator fetches none of the workshop", async (t) => {
  const requests = [];
  const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
  const sim = await browser.open(t, `${library.url}?jeu=tutorial/text`, {
    realClock: true,
    prepare,
  });
  await sim.click("clone it in the workshop ↗");
  const shop = new WorkshopPage(await until(() => sim.page.context().pages()[1]));
  await shop.compiled("No problems");
  await shop.button("Project: Text").waitFor();
  assert.deepEqual(
    requests.filter((url) => url.includes("workshop")),
    [],
  );
});

test("in an export of the gallery, a game's page leads to a clone that runs", async (t) => {
  const root = await serveFolder(t, exported());
  const { page } = await browser.open(t, `${root}games/tutorial/tiles/index.html`, {
    realClock: true,
    wait: false,
  });
  await page.getByRole("link", { name: "Clone it in the workshop" }).click();
  const shop = new WorkshopPage(page);
  await shop.compiled("No problems");
  await shop.replaceText("gfx.backdrop(0x123456)");
  await shop.showsColour(0x123456);
  const site = await shop.download("Download as a playable site");
  assert.equal(String(site["sim/index.html"]).split("Content-Security-Policy").length, 2);
});

test("an author's export has the workshop only when asked, and loses it again", () => {
  const out = exported(GAME, "--workshop");
  const links = () =>
    readFileSync(`${out}/games/local/first-sprite/index.html`, "utf8").includes("?clone=");
  assert.match(readFileSync(`${out}/workshop/index.html`, "utf8"), /Content-Security-Policy/);
  assert.ok(links());
  assert.equal(scandeck("export", out, GAME).status, 0);
  assert.deepEqual([readdirSync(`${out}/workshop`), links()], [[], false]);
  assert.ok(!existsSync(`${exported(GAME)}/workshop`));
});

test("a playable site is the command's export, and a broken game gives none", async (t) => {
  const files = { ...filesOf(GAME), "diary.txt": "private" };
  const shop = await openProject(t, browser, library, files);
  const site = await shop.download("Download as a playable site");
  await shop.sees("but for diary.txt");
  const { ".scandeck-export.json": _record, ...expected } = treeOf(
    exported(folderWith(files), "--as", "test-game"),
  );
  assert.deepEqual(Object.keys(site).sort(), Object.keys(expected).sort());
  assert.deepEqual(
    Object.keys(site).filter((path) => !site[path].equals(expected[path])),
    [],
  );

  await shop.replaceText("\nif");
  await shop.choose(/^Project: /, "Download as a playable site");
  await shop.sees("could not be made into a site: main.lua:2:");
});
