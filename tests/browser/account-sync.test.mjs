// No work is lost between tabs, machines and the server.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { newPath, sha256 } from "../server/library.mjs";
import {
  authorWithDraft,
  openMachine,
  serverStatus,
  showsStatus,
  startHost,
  wake,
  wakeUntil,
} from "./account-site.mjs";
import { until, useBrowser } from "./harness.mjs";

const browser = useBrowser();
const FILES = { "main.lua": "-- main\n", "other.lua": "-- other\n" };
const SEED = process.env.SCANDECK_SEED ?? "1";
const STEPS = Number(process.env.SCANDECK_STEPS ?? 24);

async function start(t) {
  const host = await startHost(t);
  const author = await authorWithDraft(host, FILES);
  return { host, ...author, home: await openMachine(t, browser, host) };
}

async function append(shop, path, text) {
  await shop.openFile(path);
  await shop.paste(text);
  await shop.saved();
}

test("after a spell offline, other files merge and the same file is kept twice", async (t) => {
  const { host, home, onServer } = await start(t);
  const school = await openMachine(t, browser, host);
  home.line.state = "cut";
  await append(home, "main.lua", "-- home\n");
  await showsStatus(home, "Offline: not on the server");
  await append(school, "other.lua", "-- school\n");
  await showsStatus(school);
  home.line.state = "up";
  const merged = { "main.lua": "-- main\n-- home\n", "other.lua": "-- other\n-- school\n" };
  await until(async () => isDeepStrictEqual(await onServer(), merged));

  home.line.state = "cut";
  await append(home, "other.lua", "-- on the train\n");
  await append(school, "other.lua", "-- in class\n");
  await showsStatus(school);
  home.line.state = "up";
  await home.page.reload();
  await home.sees("other.lua changed in two places");
  await wakeUntil([school], async () => (await school.paths()).length === 3);
  await school.button("Compare and choose").click();
  for (const words of ["on the train", "in class"]) await school.sees(words);
});

test("a save whose answer was lost is no conflict, and its undoing holds", async (t) => {
  const { home, ada, id, onServer } = await start(t);
  let others = FILES;
  for (const [lost, next] of [
    ["-- one", "-- one, two"],
    ["-- a mistake", "-- one, two"],
  ]) {
    home.line.state = "one-way";
    await home.replaceText(lost);
    await showsStatus(home, "Offline");
    assert.equal((await onServer())["main.lua"], lost);
    await home.replaceText(next);
    await home.saved();
    await home.page.reload();
    await showsStatus(home, "Offline");
    // Another machine builds on it, with a copy of what this browser no longer has.
    others = { ...others, "copy.lua": lost };
    const { revision: base } = await ada().get(`api/drafts/${id}`);
    await ada().save(id, { ...others, "main.lua": lost }, { base });
    home.line.state = "up";
    await wake(home);
    await until(async () => isDeepStrictEqual(await onServer(), { ...others, "main.lua": next }));
    await showsStatus(home);
  }
});

test("the bin follows the account, and an edit elsewhere outweighs it", async (t) => {
  const { host, home, ada, onServer } = await start(t);
  const school = await openMachine(t, browser, host);
  const isBinned = async () => (await ada().get("api/drafts")).drafts[0].deleted;
  await home.choose(/^Project: /, "Delete");
  await until(isBinned);
  await wake(school);
  await school.button("Bring back").click();
  await until(async () => !(await isBinned()));
  await wake(home);
  await home.page.getByRole("link", { name: "Draft" }).click();

  school.line.state = "cut";
  await append(school, "main.lua", "-- still wanted\n");
  await home.choose(/^Project: /, "Delete");
  await until(isBinned);
  school.line.state = "up";
  await until(async () => !(await isBinned()));
  assert.match((await onServer())["main.lua"], /still wanted/);
  await wake(home);
  await home.page.getByRole("link", { name: "Draft" }).waitFor();
});

test("a server that is restored from a backup gets the newer work back", async (t) => {
  const { host, home, onServer } = await start(t);
  await host.library.stop();
  const backup = newPath();
  cpSync(host.library.data, backup, { recursive: true });
  await host.start();
  await append(home, "main.lua", "-- since the backup\n");
  await showsStatus(home);
  await host.library.stop();
  await host.start(backup);
  await wakeUntil([home], async () => /since the backup/.test((await onServer())["main.lua"]));
});

test(`random edits from tabs and machines outlive reloads, cuts and kills (seed ${SEED})`, async (t) => {
  const { host, home, onServer } = await start(t);
  const tabs = [home, Object.assign(await home.secondTab(), { line: home.line })];
  tabs.push(await openMachine(t, browser, host));
  let draws = 0;
  const pick = (list) =>
    list[Number.parseInt(sha256(`${SEED} ${draws++}`).slice(0, 8), 16) % list.length];
  const missingFrom = (files, marks) =>
    marks.filter((mark) => !Object.values(files).join().includes(mark));

  /** What a tab showed as in its browser, and as on the server. */
  const [stored, sent] = [[], []];
  async function edit(tab, path = pick(Object.keys(FILES))) {
    const mark = `-- edit ${draws++}.\n`;
    await append(tab, path, mark);
    stored.push(mark);
    return mark;
  }
  const steps = {
    edit,
    async editTogether() {
      const paths = tabs.map(() => pick(Object.keys(FILES)));
      await Promise.all(tabs.map((tab, index) => edit(tab, paths[index])));
    },
    async editAndWait(tab) {
      const mark = await edit(tab);
      await until(async () => (await serverStatus(tab)) !== "Sending…");
      if ((await serverStatus(tab)) === "On the server") sent.push(mark);
    },
    reload: (tab) => tab.page.reload(),
    network(tab) {
      tab.line.state = pick(["up", "up", "cut", "one-way"]);
      return wake(tab);
    },
    async killDuringSave(tab) {
      tab.line.state = "up";
      let killed;
      tab.line.onSave = () => {
        killed ??= host.library.stop("SIGKILL");
      };
      await edit(tab);
      await wakeUntil([tab], () => killed !== undefined).then(() => killed);
      await edit(pick(tabs));
      // What was shown as on the server must be there before any browser can send it again.
      const states = tabs.map(({ line }) => line.state);
      for (const { line } of tabs) line.state = "cut";
      await host.start();
      assert.deepEqual(missingFrom(await onServer(), sent), []);
      for (const [index, { line }] of tabs.entries()) line.state = states[index];
    },
  };
  const weights = {
    edit: 3,
    editTogether: 2,
    editAndWait: 3,
    reload: 2,
    network: 3,
    killDuringSave: 1,
  };
  const names = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));
  const taken = Array.from({ length: STEPS }, () => pick(names));
  for (const name of [...taken, ...Object.keys(steps)]) await steps[name](pick(tabs));

  for (const { line } of tabs) line.state = "up";
  await wakeUntil(tabs, async () => missingFrom(await onServer(), stored).length === 0).catch(
    async () => {
      const statuses = await Promise.all(tabs.map(serverStatus));
      assert.deepEqual(missingFrom(await onServer(), stored), [], `the tabs say: ${statuses}`);
    },
  );
  const asText = (files) => Object.fromEntries(Object.entries(files).map(([p, b]) => [p, `${b}`]));
  for (const tab of tabs) {
    await wakeUntil(tabs, async () =>
      isDeepStrictEqual(asText(await tab.download()), await onServer()),
    );
  }
  assert.deepEqual(missingFrom(await onServer(), stored), []);
  t.diagnostic(`${stored.length} edits, ${sent.length} of them seen on the server at once`);
});
