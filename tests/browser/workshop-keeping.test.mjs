// No work is lost: reloads, two tabs, a full disk, the history, and no network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser, useSite } from "./harness.mjs";
import { startServer } from "./sites.mjs";
import { openProject, openWorkshop } from "./workshop-page.mjs";

const browser = useBrowser();
const site = useSite(startServer);
const FILES = { "main.lua": "-- main\n", "other.lua": "-- other\n" };

/** As a tab that the browser has frozen, it hears of no other. */
const deafen = (shop) =>
  shop.page.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });

test("an edit outlives a reload, and leaving at once", async (t) => {
  const shop = await openProject(t, browser, site, FILES);
  await shop.openFile("other.lua");
  await shop.paste("-- 1\n");
  await shop.saved();
  await shop.page.reload();
  await shop.shows("-- other\n-- 1\n");
  await shop.paste("-- 2\n");
  await shop.page.goBack();
  await shop.page.getByRole("link", { name: "Test game" }).click();
  await shop.shows("-- other\n-- 1\n-- 2\n");
});

test("a second tab follows the first, and a stale one merges by file", async (t) => {
  const first = await openProject(t, browser, site, FILES);
  const second = await first.secondTab();
  await first.paste("-- 1\n");
  await second.shows("-- main\n-- 1\n");

  await deafen(first);
  await first.paste("-- 2\n");
  await first.saved();
  await second.openFile("other.lua");
  await second.paste("-- 3\n");
  await second.saved();
  await first.openFile("other.lua");
  await first.shows("-- other\n-- 3\n");
  await second.openFile("main.lua");
  await second.shows("-- main\n-- 1\n-- 2\n");
});

test("a stale tab's edit of the same file keeps both, and the author chooses", async (t) => {
  const first = await openProject(t, browser, site, FILES);
  const stale = await first.secondTab();
  await deafen(first);
  await first.paste("-- five hours\n");
  await first.saved();
  await stale.paste("-- a slip\n");
  for (const tab of [first, stale]) await tab.sees("main.lua changed in two places");
  await stale.button("Compare and choose").click();
  for (const words of ["five hours", "a slip"]) await stale.sees(words);
  await stale.page.getByRole("button", { name: "Keep the other" }).click();
  for (const tab of [first, stale]) {
    await tab.shows("-- main\n-- five hours\n");
    assert.deepEqual(await tab.paths(), ["main.lua", "other.lua"]);
  }
});

test("a full disk is said, and the edits wait for room", async (t) => {
  const shop = await openProject(t, browser, site, FILES);
  await shop.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.put = function (...row) {
      if (window.full) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
  });
  await shop.paste("-- kept\n");
  await shop.sees("Not saved: this browser's storage is full");
  assert.equal(await shop.page.getByLabel("Storage").textContent(), "Not saved");
  assert.equal(String((await shop.download())["main.lua"]), "-- main\n-- kept\n");
  assert.ok(
    await shop.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))),
  );

  await shop.page.goBack();
  await shop.sees("Your last edits to Test game are not saved");
  await shop.page.goForward();
  await shop.shows("-- main\n-- kept\n");
  await shop.page.evaluate(() => Object.assign(window, { full: false }).full);
  await shop.saved();
  await shop.page.reload();
  await shop.shows("-- main\n-- kept\n");
});

test("a browser that refuses storage is told before any work is done", async (t) => {
  const refuse = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("access is denied", "SecurityError");
    };
  };
  const shop = await openWorkshop(t, browser, site, "", {
    prepare: (page) => page.addInitScript(refuse),
  });
  await shop.sees("This browser refuses to store anything");
});

test("the history shows what changed, and a restore can be undone", async (t) => {
  const shop = await openProject(t, browser, site, FILES);
  await shop.replaceText("-- rewritten\n");
  await shop.drop({ "new.lua": "-- new" });
  await shop.shows("-- new");
  await shop.button("History").click();
  await shop.page.getByRole("button", { name: "The start" }).click();
  await shop.sees("2 files changed");
  await shop.page.locator(".cm-deletedChunk", { hasText: "-- main" }).waitFor();
  await shop.button("Restore all").click();
  await shop.page.getByRole("button", { name: "Before a restore" }).waitFor();
  await shop.openFile("main.lua");
  await shop.shows("-- main\n");
  assert.deepEqual(await shop.paths(), ["main.lua", "other.lua"]);
  await shop.page.locator(".toast", { hasText: "Restored" }).getByText("Undo").click();
  await shop.shows("-- rewritten\n");
  assert.deepEqual(await shop.paths(), ["main.lua", "new.lua", "other.lua"]);
});

test("with the server gone, the page still reloads, starts a project and runs it", async (t) => {
  const own = await startServer();
  t.after(own.close);
  const shop = await openWorkshop(t, browser, own);
  await shop.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await own.close();
  await shop.page.reload();
  await shop.button("New project").click();
  await shop.button("Create").click();
  await shop.compiled("No problems");
  await shop.button("Manual").click();
  await shop.page.getByRole("heading", { name: "Your first game" }).waitFor();
  await shop.showsColour(0x2b2d52, { x: 5, y: 470 });
});
