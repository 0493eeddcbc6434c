// The workshop's syncing against a real server, in far more orders than a browser has time for.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { newPath, sha256 } from "./library.mjs";
import { newId, openLibrary, Visitor } from "./visitors.mjs";

const MODULES = "account/api account/drafts account/sent-saves store/browser-store store/content";
const outfile = newPath("syncing.mjs");
const exports = MODULES.split(" ").map((name) => `export * from "./${name}.ts";`);
const stdin = { contents: exports.join("\n"), resolveDir: "web/workshop" };
buildSync({ stdin, outfile, bundle: true, format: "esm" });
const { Api, contentOf, Drafts, isSent, openStore, Refused, SentSaves, Unreachable } = await import(
  outfile
);

const FIRST_SEED = Number(process.env.SCANDECK_SEED ?? 1);
const [SEEDS, EDITS] = [Number(process.env.SCANDECK_SEEDS ?? 4), 25];

/** Loses, delays and repeats requests and answers, while `world.isFaulty`. */
function faultyApi(world) {
  const api = new Api(new URL(world.root), "ada");
  const faulty =
    (method) =>
    async (...request) => {
      const send = () => api[method](...request);
      const fate = world.isFaulty
        ? world.pick(["lost", "unanswered", "late", "slow", ...Array(8)])
        : "";
      if (fate === "late")
        world.late.push(
          sleep(world.pick([10, 40, 150]))
            .then(send)
            .catch(() => {}),
        );
      if (fate === "lost" || fate === "late") throw new Unreachable();
      const answer = await send();
      if (fate === "unanswered") throw new Unreachable();
      if (fate === "slow") await sleep(40);
      return answer;
    };
  return { account: "ada", ask: faulty("ask"), download: faulty("download") };
}

/** A browser with two tabs. */
async function openBrowser(t, world, id) {
  const [store, sent] = [await openStore(newId()), new SentSaves(newId())];
  t.after(() => store.close());
  const api = faultyApi(world);
  const tabs = [1, 2].map(() => new Drafts(api, store, sent));
  const sync = async (tab = tabs[0]) => {
    const project = await store.get(id);
    const { drafts } = await api.ask("GET", "api/drafts");
    await tab.follow(
      project,
      drafts.find((draft) => draft.id === id),
    );
    await tab.push(id);
  };
  const read = async () => {
    const { project, blobs } = await store.read(id);
    const files = Object.entries(project.head.content.files);
    const texts = files.map(([path, { hash }]) => [path, Buffer.from(blobs.get(hash)).toString()]);
    return { project, texts: Object.fromEntries(texts) };
  };
  const edit = async (change) => {
    const { project, texts } = await read();
    const files = Object.entries(change(texts)).filter(([, text]) => text !== undefined);
    const { content, blobs } = contentOf(
      "Draft",
      new Map(files.map(([p, text]) => [p, Buffer.from(text)])),
    );
    await store.save(id, project.head.content, content, blobs);
  };
  await sync();
  return { tabs, sync, read, edit };
}

async function play(t, ada, seed) {
  let draws = 0;
  const pick = (list) =>
    list[Number.parseInt(sha256(`${seed} ${draws++}`).slice(0, 8), 16) % list.length];
  const [id, world] = [newId(), { root: ada.library.root, pick, isFaulty: false, late: [] }];
  await ada.save(id, { shared: "" });
  const browsers = [];
  while (browsers.length < 3) browsers.push(await openBrowser(t, world, id));

  // Each browser has a file of its own, which it also sets back and deletes, and all add to one.
  const [own, marks] = [{}, []];
  async function work(browser, index) {
    for (let count = 0; count < EDITS; count++) {
      const [path, mark] = [`own-${index}`, `(${index} ${count})`];
      if (pick([true, false])) {
        own[path] = pick(["one", "two", mark, undefined]);
        await browser.edit((texts) => ({ ...texts, [path]: own[path] }));
      } else {
        await browser.edit((texts) => ({ ...texts, shared: texts.shared + mark }));
        marks.push(mark);
      }
      await sleep(pick([0, 5, 20, 80]));
    }
  }
  async function keepSyncing(browser, tab) {
    while (world.isFaulty) {
      await (pick([true, false]) ? browser.sync(tab) : tab.push(id)).catch((error) => {
        // Another tab or machine got there first, and the next round will do.
        const isRace =
          error instanceof Refused
            ? [404, 409].includes(error.status)
            : /store has no file/.test(error.message);
        if (!(error instanceof Unreachable || isRace)) throw error;
      });
      await sleep(pick([0, 10, 40]));
    }
  }
  world.isFaulty = true;
  await Promise.all([
    Promise.all(browsers.map(work)).finally(() => Object.assign(world, { isFaulty: false })),
    ...browsers.flatMap((browser) => browser.tabs.map((tab) => keepSyncing(browser, tab))),
  ]);
  await Promise.all(world.late);
  for (const browser of [...browsers, ...browsers]) await browser.sync();

  const onServer = await ada.read(id);
  for (const browser of browsers) {
    const { project, texts } = await browser.read();
    assert.ok(isSent(project));
    assert.deepEqual(texts, onServer);
  }
  const only = (start, files) =>
    Object.entries(files).filter(([path, text]) => path.startsWith(start) && text);
  assert.deepEqual(
    only("own", onServer).sort(),
    only("own", own).sort(),
    "no conflict, and no undo lost",
  );
  const shared = only("shared", onServer).join();
  assert.deepEqual(
    marks.filter((mark) => !shared.includes(mark)),
    [],
  );
}

test("three browsers of two tabs each, on a faulty network, lose nothing and agree", async (t) => {
  const limits = { "saves-per-minute": 1e9, "saves-per-account": 64 };
  const ada = await Visitor.signedUp(await openLibrary(t, { limits }), "ada");
  const { fetch } = globalThis;
  globalThis.fetch = (url, options) =>
    fetch(url, { ...options, headers: { ...options.headers, cookie: ada.cookie } });
  t.after(() => Object.assign(globalThis, { fetch }));
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
    await t.test(`seed ${seed}`, (subtest) => play(subtest, ada, seed));
  }
});
