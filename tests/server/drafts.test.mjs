import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { assertRefused, newPath, sha256, succeeds } from "./library.mjs";
import { COUNTER } from "./traces.mjs";
import { contentOf, newId, openLibrary, saveZip, Visitor } from "./visitors.mjs";

async function author(t, limits) {
  const library = await openLibrary(t, { limits });
  return { library, ada: await Visitor.signedUp(library, "ada"), id: newId() };
}

const history = async (visitor, id) => (await visitor.get(`api/drafts/${id}/history`)).checkpoints;
const noise = (bytes) => randomBytes(bytes / 2).toString("hex");

test("a save names its base, brings only new files, and outlives a kill", async (t) => {
  const { library, ada, id } = await author(t);
  const base = await ada.save(id, { "main.lua": "one", "art/.odd: name": "", constructor: "c" });
  const files = { "main.lua": "two", moved: "c" };
  assertRefused(await ada.trySave(id, files, { base, brings: [] }), 409, "files-missing");
  const saves = [newId(), newId()];
  const rivals = await Promise.all(
    saves.map((save) => ada.trySave(id, files, { base, brings: ["two"], id: save })),
  );
  const winner = rivals.findIndex(({ status }) => status === 200);
  assertRefused(rivals[1 - winner], 409, "stale");
  assertRefused(await ada.trySave(id, { "main.lua": "new" }), 409, "stale");

  await library.stop("SIGKILL");
  ada.library = await openLibrary(t, { data: library.data });
  await ada.signIn("ada");
  assert.deepEqual(await ada.read(id), files);
  const [latest] = (await ada.get(`api/drafts/${id}`)).saves;
  assert.deepEqual(latest, { id: saves[winner], revision: rivals[winner].body.revision });
});

test("a save that is not one is refused whole", async (t) => {
  const { ada, id } = await author(t);
  const huge = { name: "", files: { a: { hash: sha256("a"), size: 65 * 2 ** 20 } } };
  for (const [zip, message] of [
    [Buffer.from("no zip"), /cannot take this save/],
    [zipSync({}), /no save\.json/],
    [zipSync({ "save.json": Buffer.from("null") }), /cannot take this save/],
    [zipSync({ "save.json": Buffer.from("{}"), [sha256("a")]: Buffer.from("b") }), /by its hash/],
    [zipSync({ "save.json": Buffer.alloc(3 * 2 ** 20) }), /at most 64 MiB/],
    [saveZip({}, { base: -1 }), /"base"/],
    [saveZip({}, { sender: true }), /"sender"/],
    [saveZip({}, { content: { name: "", files: { a: null } } }), /each file/],
    [saveZip({}, { content: huge }), /at most 64 MiB/],
  ]) {
    assertRefused(await ada.ask("PUT", `api/drafts/${id}`, zip), 400, "bad-request", message);
  }
  assertRefused(await ada.trySave("my-game", {}), 400, "bad-request");
  const lying = contentOf({ a: "four" });
  lying.files.a.size = 1;
  assertRefused(await ada.trySave(id, { a: "four" }, { content: lying }), 409, "files-missing");
  assert.deepEqual((await ada.get("api/drafts")).drafts, []);
});

test("the history keeps each publish and each removed file, and the rest is collected", async (t) => {
  const { library, ada, id } = await author(t);
  const first = { "main.lua": COUNTER, "notes.txt": "private" };
  let base = await ada.save(id, first, { brings: [...Object.values(first), "stray"] });
  const file = (text) => ada.ask("GET", `api/drafts/${id}/files/${sha256(text)}`);
  assertRefused(await file("stray"), 404, "not-found");
  assert.equal((await ada.publish("pong", { "main.lua": COUNTER }, { draft: id })).status, 201);
  assert.equal((await ada.get("api/drafts")).drafts[0].publishedAs, "pong");

  const typed = ["a", "ab", "abc", "abcd"];
  for (const text of typed) base = await ada.save(id, { ...first, "main.lua": text }, { base });
  await ada.save(id, { "main.lua": "abcd" }, { base });
  const checkpoints = await history(ada, id);
  const published = checkpoints.find(({ label }) => label === "Published as version 1");
  assert.deepEqual(await ada.read(id, published.id), first);
  assert.deepEqual(await ada.read(id, checkpoints[0].id), { ...first, "main.lua": "abcd" });
  const held = new Set();
  for (const one of checkpoints) held.add((await ada.read(id, one.id))["main.lua"]);
  assert.ok(typed.some((text) => !held.has(text)));
  for (const text of typed) assert.equal((await file(text)).status, held.has(text) ? 200 : 404);

  assert.deepEqual((await ada.ask("DELETE", "api/games/ada/pong")).body.erased, ["main.lua"]);
  assertRefused(await library.ask(`files/${sha256(COUNTER)}`), 404, "not-found");
  assert.deepEqual(await ada.read(id, published.id), first, "the draft has its own copy");
});

test("a named checkpoint is kept once, and takes no other's room", async (t) => {
  const { ada, id } = await author(t, { "draft-bytes-per-account": 50_000 });
  const keep = (files, label) =>
    ada.ask("POST", `api/drafts/${id}/history`, saveZip(files, { label, timeMs: 1000 }));
  assertRefused(await keep({}, "Too soon"), 404, "not-found");
  await ada.save(id, { a: "now" });
  assertRefused(await keep({}, 7), 400, "bad-request");
  for (const added of [true, false]) {
    assert.deepEqual((await keep({ a: "then" }, "It worked")).body, { added });
  }
  assertRefused(await keep({ a: noise(50_000) }, "Large"), 507, "over-quota");
  const [kept, ...others] = await history(ada, id);
  assert.deepEqual(
    [kept.label, await ada.read(id, kept.id), others],
    ["It worked", { a: "then" }, []],
  );
});

test("at the quota the bin and the history give way, and a refusal loses nothing", async (t) => {
  const { ada, id } = await author(t, { "draft-bytes-per-account": 100_000 });
  const [binned, [old, next, last]] = [newId(), [1, 2, 3].map(() => noise(30_000))];
  await ada.save(binned, { a: noise(30_000) }, { deleted: true });
  let base = await ada.save(id, { old });
  const before = await ada.get("api/drafts");
  assertRefused(await ada.trySave(id, { big: noise(99_000) }, { base }), 507, "over-quota");
  assert.deepEqual(await ada.get("api/drafts"), before);

  base = await ada.save(id, { next }, { base });
  assert.equal((await ada.get("api/drafts")).drafts.length, 1, "the bin goes first");
  await ada.save(id, { last }, { base });
  const [kept, ...older] = await history(ada, id);
  assert.deepEqual([await ada.read(id, kept.id), older], [{ next }, []]);
  const { usedBytes, quotaBytes } = await ada.get("api/drafts");
  assert.ok(usedBytes > 60_000 && usedBytes <= quotaBytes && quotaBytes === 100_000);
});

test("an account's published games have a quota too", async (t) => {
  const { library, ada } = await author(t, { "published-bytes-per-account": 50_000 });
  const game = () => ({ "main.lua": COUNTER, README: noise(30_000) });
  assert.equal((await ada.publish("one", game())).status, 201);
  assertRefused(await ada.publish("two", game()), 507, "over-quota", /unpublish/);
  assert.equal(await library.listed("ada/two"), undefined);
  await ada.ask("DELETE", "api/games/ada/one");
  assert.equal((await ada.publish("two", game())).status, 201);
});

test("a published clone says what it was cloned from, and the catalog says when", async (t) => {
  const { library, ada } = await author(t);
  await ada.publish("pong", { "main.lua": COUNTER });
  const env = {
    SCANDECK_SERVER: library.root,
    SCANDECK_TOKEN: await library.operate("token", "bob"),
  };
  let edits = 0;
  async function republish(game, project, origin) {
    const folder = newPath();
    await succeeds(["clone", game, folder], { env });
    writeFileSync(join(folder, "README"), String(edits++));
    if (origin) writeFileSync(join(folder, ".scandeck-origin.json"), JSON.stringify(origin));
    await succeeds(["publish", folder, "--as", project], { env });
    const { version } = await library.listed(`bob/${project}`);
    return (await library.json(`games/bob/${project}/${version}.json`)).origin;
  }
  const pong = { author: "ada", project: "pong", version: 1 };
  assert.deepEqual(await republish("ada/pong", "remix"), pong);
  const pageOf = async (game) => (await library.ask(`games/${game}/`)).bytes.toString();
  assert.match(await pageOf("bob/remix"), /cloned from <a href="[./]+games\/ada\/pong\/1\.html">/);
  assert.deepEqual(await republish("bob/remix", "remix"), pong, "a game is no clone of itself");
  const far = (server) => republish("ada/pong", "far", { ...pong, server });
  assert.deepEqual(await far("https://me:secret@x.test/a/?q"), {
    ...pong,
    server: "https://x.test/a/",
  });
  assert.match(
    await pageOf("bob/far"),
    /from ada\/pong, version 1, at https:\/\/x\.test\/a\/<\/p>/,
  );
  assert.deepEqual(await far("http://localhost:1/"), { ...pong, server: null });
  assert.equal(await far("javascript:alert(1)"), undefined);
  assertRefused(await ada.publish("pong", {}, { origin: '{"author":"<b>"}' }), 400, "bad-request");

  const { games } = await library.json("catalog.json");
  const dated = games.filter(({ published }) => published);
  dated.sort((a, b) => b.published.localeCompare(a.published));
  assert.deepEqual(
    dated.map(({ project }) => project),
    ["far", "remix", "pong"],
  );
});
