// The store of projects: merging, history, and what it leaves behind.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { filesOf, workshop } from "./modules.mjs";

const { conflictsAmong, contentOf, isOnServer, merge, openStore, ProjectGone, textOf } = workshop;
const version = (texts, name = "Game") => contentOf(name, filesOf(texts));
const MINUTE_MS = 60_000;

async function storeWith(t, texts) {
  const store = await openStore(randomUUID());
  t.after(() => store.close());
  const { content, blobs } = version(texts);
  const { id } = await store.create({ content }, blobs);
  const save = async (base, changed) => {
    const { content, blobs } = version(changed);
    return store.save(id, version(base).content, content, blobs);
  };
  const head = async () => {
    const { project, blobs } = await store.read(id);
    const entries = Object.entries(project.head.content.files);
    return Object.fromEntries(entries.map(([path, { hash }]) => [path, textOf(blobs.get(hash))]));
  };
  const holds = async (text) =>
    Boolean(await store.blob(id, version({ a: text }).content.files.a.hash));
  return { store, id, save, head, holds };
}

test("changes to different files merge, and so do equal ones", () => {
  const [base, ours, theirs, both] = [
    version({ a: "1", b: "1", gone: "1", same: "1" }),
    version({ a: "2", b: "1", same: "2", constructor: "new" }),
    version({ a: "1", b: "2", gone: "1", same: "2" }, "Renamed"),
    version({ a: "2", b: "2", same: "2", constructor: "new" }, "Renamed"),
  ].map(({ content }) => content);
  assert.deepEqual(merge(base, ours, theirs), both);
  assert.deepEqual(merge(base, theirs, ours), both);
});

test("an edit outweighs a deletion, from either side", () => {
  const [base, deleted, edited] = [{ a: "1" }, {}, { a: "2" }].map((it) => version(it).content);
  assert.deepEqual(merge(base, deleted, edited), edited);
  assert.deepEqual(merge(base, edited, deleted), edited);
});

test("a stale save keeps both versions", async (t) => {
  const { save, head } = await storeWith(t, { "main.lua": "old" });
  await save({ "main.lua": "old" }, { "main.lua": "new" });
  const saved = await save({ "main.lua": "old" }, { "main.lua": "stale" });
  const [conflict, ...others] = conflictsAmong(Object.keys(await head()));
  assert.deepEqual([conflict.path, others, saved.head.number], ["main.lua", [], 3]);
  assert.deepEqual(await head(), { "main.lua": "stale", [conflict.otherPath]: "new" });
});

test("a save that lacks a file changes nothing", async (t) => {
  const { store, id, head } = await storeWith(t, { a: "1" });
  const { content, blobs } = version({ a: "2", b: "3" });
  blobs.delete(content.files.b.hash);
  await assert.rejects(store.save(id, version({ a: "1" }).content, content, blobs), /has no file/);
  assert.deepEqual(await head(), { a: "1" });
});

test("a server's revision merges with the edits that it has not seen, once", async (t) => {
  const { store, id, save, head } = await storeWith(t, { a: "1", b: "1" });
  assert.ok(
    isOnServer(
      await store.acknowledge(id, { number: 4, content: version({ a: "1", b: "1" }).content }),
    ),
  );
  await save({ a: "1", b: "1" }, { a: "here", b: "1" });
  for (const [number, b] of [
    [6, "there"],
    [5, "older"],
  ]) {
    const { content, blobs } = version({ a: "1", b });
    assert.ok(!isOnServer(await store.receive(id, { number, content }, blobs)));
  }
  assert.deepEqual(await head(), { a: "here", b: "there" });
});

test("the history keeps the end of each spell of work, and other versions are collected", async (t) => {
  let nowMs = 0;
  t.mock.method(Date, "now", () => nowMs);
  const { store, id, save, holds } = await storeWith(t, { a: "0" });
  for (const [step, minute] of [0, 1, 30, 31].entries()) {
    nowMs = minute * MINUTE_MS;
    await save({ a: String(step) }, { a: String(step + 1) });
  }
  const history = await store.history(id);
  assert.deepEqual(
    history.map(({ label, timeMs }) => [label, timeMs]),
    [
      [null, MINUTE_MS],
      ["The start", 0],
    ],
  );
  assert.deepEqual(await Promise.all([..."01234"].map(holds)), [true, false, true, false, true]);

  await save({ a: "4" }, {});
  assert.ok(await holds("4"), "a deleted file stays in the history");
});

test("old checkpoints are thinned, but never one with a name", () => {
  const nowMs = 100 * 24 * 60 * MINUTE_MS;
  const all = Array.from({ length: nowMs / (10 * MINUTE_MS) }, (_, id) => {
    return { id, timeMs: id * 10 * MINUTE_MS, label: id % 1000 === 1 ? "Published" : null };
  });
  const surplus = new Set(workshop.surplusCheckpoints(all, nowMs));
  const kept = all.filter((checkpoint) => !surplus.has(checkpoint));
  assert.ok(kept.length > 80 && kept.length < 130, String(kept.length));
  assert.equal(kept.filter(({ label }) => label).length, 15);
  assert.deepEqual(kept.slice(-11), all.slice(-11));
});

test("a removed project leaves nothing, and takes no more saves", async (t) => {
  const { store, id, save, holds } = await storeWith(t, { a: "1" });
  const { content, blobs } = version({ a: "1" });
  const other = await store.create({ content }, blobs);
  await store.remove(id);
  assert.deepEqual(
    [await store.list(), await store.history(id), await holds("1")],
    [[other], [], false],
  );
  assert.equal((await store.read(other.id)).blobs.size, 1);
  await assert.rejects(save({ a: "1" }, { a: "2" }), ProjectGone);
});
