// How a game comes to the page: its pack, the sites that have none, and newer versions.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { folderWith, scandeck } from "../support/command.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { Light } from "./light.mjs";
import { madeUpSite } from "./sites.mjs";

const PACK = "games/ann/red/1.pack";
const red = (version) => ({
  name: "ann/red",
  title: "Red",
  version,
  files: {
    "main.lua": `gfx.backdrop(require("shade") << 16)${"\n".repeat(10_000)}`,
    "shade.lua": `return ${version}`,
  },
});

const browser = useBrowser();
const site = useSite(() => madeUpSite([red(1)], { packs: true }));
const showsRed = (light, shade) => until(async () => (await light.colour())[0] === shade);

async function siteOf(t, games, options) {
  const made = await madeUpSite(games, options);
  t.after(made.close);
  return made;
}

/** Serves the folder's files in place of the made-up site's. */
function serveFolder({ paths }, folder) {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath ?? entry.path, entry.name);
    if (entry.isFile()) paths.set(relative(folder, path), readFileSync(path));
  }
}

test("the game downloads while the program does, and the bar counts both", async (t) => {
  const slow = await siteOf(t, [red(1)], { packs: true });
  const program = slow.paths.get("sim/player.wasm");
  let held;
  slow.paths.set("sim/player.wasm", (_, response) => {
    held = response;
  });
  const light = await Light.open(browser, t, `${slow.url}?embed=1`, { wait: false });
  await until(async () => held && (await light.page.$eval("#progress", (bar) => bar.value > 0.29)));
  held.end(program);
  await light.playsOn();
  await showsRed(light, 1);
});

test("a damaged pack is refused, and can be tried again", async (t) => {
  const flaky = await siteOf(t, [red(1)], { packs: true });
  const pack = flaky.paths.get(PACK);
  flaky.paths.set(PACK, pack.subarray(0, -1));
  const light = await Light.open(browser, t, `${flaky.url}?embed=1`);
  assert.match(await light.page.textContent("#alert"), /its files came damaged/);
  flaky.paths.set(PACK, gzipSync(pack));
  await light.button("Try again").click();
  await showsRed(light, 1);
});

test("a host that answers a missing pack with a page still plays", async (t) => {
  const old = await siteOf(t, [red(1)]);
  old.paths.set(PACK, "<!doctype html>\n<p>Not found");
  await showsRed(await Light.open(browser, t, `${old.url}?embed=1`), 1);
});

test("an export plays from its packs, and release 0.1.0's from its files", async (t) => {
  const folder = folderWith({ "red/main.lua": "gfx.backdrop(7 << 16)" });
  const exported = scandeck("export", join(folder, "site"), join(folder, "red"));
  assert.equal(exported.status, 0, exported.stderr);
  const plain = await siteOf(t, []);
  serveFolder(plain, join(folder, "site"));
  await showsRed(await Light.open(browser, t, `${plain.url}?embed=1`), 7);
  assert.ok(!plain.requests.some((path) => path.startsWith("files/")));

  const released = await siteOf(t, []);
  serveFolder(released, "tests/released/0.1.0/export");
  await (await Light.open(browser, t, `${released.url}?jeu=ada/calls&embed=1`)).playsOn();
});

test("capitals and a trailing slash in a link are forgiven", async (t) => {
  const { page } = await Light.open(browser, t, `${site.url}?v=1&jeu=Ann/Red/&embed=1`);
  assert.equal(await page.title(), "Red · Scandeck");
  assert.equal(new URL(page.url()).search, "?jeu=ann/red&v=1&embed=1");
});

test("a newer version is announced, and takes only the files that changed", async (t) => {
  const library = await siteOf(t, [red(1)], { packs: true });
  const light = await Light.open(browser, t, `${library.url}?window=0`);
  const later = await siteOf(t, [red(2), { name: "bo/new", files: { "main.lua": "" } }]);
  for (const [path, content] of later.paths) library.paths.set(path, content);
  await light.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const notice = light.page.getByText("Red has a newer version, v2.");
  await notice.waitFor();
  await showsRed(light, 1);
  await light.button("Play it").click();
  await showsRed(light, 2);
  assert.ok(await notice.isHidden());
  const files = library.requests.filter((path) => path.startsWith("files/"));
  assert.deepEqual(files, [library.pathOf("return 2")]);
  await light.button("Games").click();
  await light.page.getByRole("link", { name: "new bo" }).waitFor();
});
