// The library as a player meets it. The server stands behind a proxy, under a prefix.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import {
  folderOf,
  newPath,
  readFiles,
  standIn,
  startLibrary,
  succeeds,
} from "../server/library.mjs";
import { B, COUNTER, scoring, traceOf } from "../server/traces.mjs";
import { PHONE, Simulator, until, useBrowser, useSite } from "./harness.mjs";
import { ScoreElements } from "./scores.mjs";

const PREFIX = "/arcade/";
const GAME = { "main.lua": COUNTER };

const browser = useBrowser();
const site = useSite(async () => {
  const library = await startLibrary();
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(PREFIX)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const onward = request(library.root + incoming.url.slice(PREFIX.length), { method, headers });
    onward.on("response", (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    library,
    token: await library.operate("token", "ada"),
    root: `http://127.0.0.1:${proxy.address().port}${PREFIX}`,
    close() {
      proxy.close().closeAllConnections();
      return library.stop();
    },
  };
});

const publish = (project, files = GAME) =>
  site.library.publish(site.token, `ada/${project}`, files);
const table = async (game) => (await site.library.scores(game)).map((s) => `${s.name} ${s.score}`);

async function score(sim, points) {
  for (let point = 0; point < points; ++point) {
    await sim.press("Space");
    await sim.frames(1);
  }
}

test("publish, open by URL, play, submit, see the table, watch the replay", async (t) => {
  const folder = folderOf({ ...GAME, "game.json": '{"title": "Counter"}' }, "counter");
  const said = await succeeds(["publish", folder, "--server", site.root, "--token", site.token]);
  const game = await site.library.json("games/ada/counter/1.json");
  await site.library.submit(game, traceOf(game, [B], 2n ** 63n - 3n), "%s ##<b>");

  const sim = await browser.open(t, /play it: +(\S+)/.exec(said)[1]);
  const scores = new ScoreElements(sim.page);
  await score(sim, 3);
  assert.ok(!(await scores.says("Submit")), "the run has not ended");
  await sim.press("Enter");
  assert.ok(await scores.says("Submit your score of 3?"));
  const [frames, lastPicture] = [await sim.framesPlayed(), await sim.pixels()];

  await scores.nameField.fill("Zoé");
  await sim.keyboard.press("Enter");
  await scores.appears("Verified. You are number 2.");
  await sim.settle();
  await scores.appears("%s");
  const rows = ["1 %s ##<b> 9,223,372,036,854,775,805 0:00", "2 Zoé 3 0:00"];
  assert.deepEqual(await scores.rows(), rows);
  assert.ok(!(await scores.says("Submit")), "it counts once");

  await scores.click(scores.row("Zoé"));
  await until(async () => (await sim.status()).includes("Watching a replay"));
  const address = sim.page.url();
  assert.match(address, /\/arcade\/sim\/\?jeu=ada\/counter&v=1&replay=\d+$/);
  await sim.click("Restart");
  assert.doesNotMatch(sim.page.url(), /replay/);

  // The link outlives its version, and shows the play whatever keys its visitor presses.
  await publish("counter", { "main.lua": "" });
  const visitor = await browser.open(t, address.replace("&v=1", ""));
  await visitor.frames(1);
  assert.ok(!(await visitor.pixels()).rgba.equals(lastPicture.rgba));
  await visitor.press("KeyX", frames + 10);
  const framesToTheScore = 5;
  assert.equal(await visitor.framesPlayed(), framesToTheScore);
  assert.ok((await visitor.pixels()).rgba.equals(lastPicture.rgba));
  assert.ok(!(await new ScoreElements(visitor.page).says("Submit")));

  await visitor.page.goto(address.replace(/\d+$/, "999"));
  await visitor.loaded();
  assert.equal(await visitor.alert(), "ada/counter has no replay 999.");
});

test("an unfinished run is submitted on request", async (t) => {
  const game = await publish("request");
  const sim = await browser.open(t, `${site.root}sim/?jeu=ada/request&window=1`, PHONE);
  const scores = new ScoreElements(sim.page);
  await sim.click("Scores tab");
  await scores.appears("Nobody has a score on this version yet.");
  assert.ok(!(await scores.says("Submit")));
  await score(sim, 2);

  await scores.click("Submit it…");
  await sim.keyboard.type("Bob");
  await scores.click("Submit");
  await scores.appears("Verified. You are number 1.");
  assert.deepEqual(await table(game), ["Bob 2"]);
});

test("a finished run outlives a rewind or a step, and no run after one counts", async (t) => {
  const game = await publish("honest");
  const sim = await browser.open(t, `${site.root}sim/?jeu=ada/honest`);
  const scores = new ScoreElements(sim.page);
  await sim.click("Scores tab");
  for (const [points, key] of [
    [1, ","],
    [2, "."],
  ]) {
    await sim.keyboard.press("Control+Enter");
    await score(sim, points);
    await sim.press("Enter");
    for (const each of ["Escape", key, "p"]) await sim.keyboard.press(each);
    await score(sim, 3);
    await sim.press("Enter");
    assert.ok(await scores.says("This play was rewound, stepped or replayed"));
    assert.equal(await scores.nameField.count(), points);
  }

  await scores.offerOf(1).getByLabel("Your name").fill("Ada");
  await sim.keyboard.press("Enter");
  await scores.appears("Verified. You are number 1.");
  assert.deepEqual(await table(game), ["Ada 1"]);
});

test("on a game's page, strangers' words stay words", async (t) => {
  const markup = "<script>document.title = 'ran'</script>";
  await publish("page");
  const files = { ...GAME, "game.json": JSON.stringify({ title: markup }), "x.js": "ran = true" };
  const game = await publish("page", files);
  await site.library.submit(game, scoring(game, 7), "<i>Eve</i>");

  const sim = await browser.open(t, `${site.root}sim/?jeu=ada/page`);
  const page = await sim.page.context().newPage();
  await page.goto(`${site.root}games/ada/page/`);
  assert.equal(await page.locator("h1").textContent(), markup);
  const command = await page.locator("pre").first().textContent();
  assert.equal(command, `scandeck clone ada/page --server ${site.root}`);
  await succeeds([...command.split(" ").slice(1), newPath()]);
  assert.match(await page.locator("#scores").innerText(), /1\s+<i>Eve<\/i>\s+7\s/);
  assert.match(await page.locator("#versions").innerText(), /version 2.*\s+version 1/);
  assert.equal(await page.locator("img").evaluate((image) => image.naturalWidth), 160);
  for (const link of await page.locator("a").evaluateAll((all) => all.map(({ href }) => href))) {
    assert.ok(link.startsWith(site.root) && (await fetch(link)).ok, link);
  }

  // The simulator's policy allows scripts from its own origin, and still this one cannot run.
  const { hash } = game.files.find(({ name }) => name === "x.js");
  await assert.rejects(sim.page.addScriptTag({ url: `${site.root}files/${hash}` }));
  assert.equal(await sim.page.evaluate(() => window.ran), undefined);
});

/** Exports games to a plain file server, and returns its address and the requests that failed. */
async function exportedSite(t, ...folders) {
  const out = newPath();
  await succeeds(["export", out, ...folders]);
  const files = readFiles(out);
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const missing = [];
  // Like itch.io's, it gives no index for a folder.
  const host = await standIn(t, ({ url }, response) => {
    const path = /^\/html\/7\/([^?]*)/.exec(url)?.[1];
    if (files[path] === undefined) missing.push(url);
    response.writeHead(path in files ? 200 : 404, {
      "content-type": types[extname(path ?? "")] ?? "",
    });
    response.end(files[path], "latin1");
  });
  return { top: `${host}html/7/index.html`, missing };
}

test("an export's top address passes on its query, and opens a single game alone", async (t) => {
  const [counter, other] = [folderOf(GAME, "counter"), folderOf(GAME, "other")];
  const [one, two] = [await exportedSite(t, counter), await exportedSite(t, counter, other)];
  for (const [address, title, alone] of [
    [one.top, "counter", true],
    [`${one.top}?v=1732313617`, "counter", true],
    [`${two.top}?jeu=local/other`, "other", false],
    [`${two.top}?jeu=local/other&embed=1`, "other", true],
  ]) {
    const sim = await browser.open(t, address, { wait: false });
    await sim.page.waitForURL(/sim\/index\.html/);
    await sim.loaded(title);
    assert.equal(await sim.page.isVisible("#player[data-shape=bare]"), alone, address);
  }
});

test("an export plays in an iframe, from a sub-path of a plain file server", async (t) => {
  const { top, missing } = await exportedSite(t, folderOf(GAME, "counter"));
  const iframe = `<iframe src="${top}?embed=0" width="1300" height="700"></iframe>`;
  const blog = await standIn(t, (_, r) =>
    r.writeHead(200, { "content-type": "text/html" }).end(iframe),
  );

  const { page } = await browser.open(t, blog, { wait: false });
  const frame = await until(() =>
    page.frames().find((each) => /jeu=local(\/|%2F)counter/.test(each.url())),
  );
  await frame.waitForLoadState();
  const sim = new Simulator(page, frame);
  await sim.loaded("counter");
  await sim.click("screen");
  await sim.frames(1);
  const before = await sim.pixels();
  await score(sim, 1);
  await sim.press("Enter");
  assert.ok(!(await sim.pixels()).rgba.equals(before.rgba));
  assert.ok(!(await sim.shows("Scores tab")) && !(await new ScoreElements(frame).says("Submit")));

  const opened = page.context().waitForEvent("page");
  await sim.click("clone it in the workshop ↗");
  const command = await (await opened).locator("pre").first().textContent();
  assert.match(command, /^scandeck clone local\/counter --server /);
  await (await opened).getByRole("link", { name: "local" }).click();
  await (await opened).getByRole("link", { name: "counter" }).click();
  assert.equal(await (await opened).locator("h1").textContent(), "counter");
  assert.deepEqual(missing, []);
});
