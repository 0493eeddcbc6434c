// Tabs that edit one project.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { setImmediate as pause } from "node:timers/promises";
import { filesOf, textsOf, workshop } from "./modules.mjs";

const { bytesOf, contentOf, openStore, textOf, WorkingCopy } = workshop;

/** Returns what opens a tab. Tabs hear of each other only when they save, as stale ones do. */
async function projectWith(t, texts) {
  const store = await openStore(randomUUID());
  const copies = [];
  t.after(() => {
    for (const copy of copies) copy.close();
    store.close();
  });
  const { content, blobs } = contentOf("Game", filesOf(texts));
  const { id } = await store.create({ content }, blobs);
  return async (overrides = { watch: () => () => {} }) => {
    copies.push(await WorkingCopy.open(Object.assign(Object.create(store), overrides), id));
    return copies.at(-1);
  };
}

const append = (copy, path, text) => {
  const whole = textOf(copy.settle().get(path)) + text;
  copy.type(path, () => bytesOf(whole));
};

test("keys that never pause are stored within a second", async (t) => {
  const openTab = await projectWith(t, { a: "" });
  const tab = await openTab();
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (let ms = 0; ms < 900; ms += 100) {
    tab.type("a", () => bytesOf("typed"));
    t.mock.timers.tick(100);
  }
  for (let turns = 0; turns < 1000 && tab.project.value.head.number === 1; turns++) await pause();
  assert.deepEqual(textsOf((await openTab()).files.value), { a: "typed" });
});

test("a refused save is not called saved, and goes through later", async (t) => {
  const openTab = await projectWith(t, { a: "" });
  let full = true;
  const tab = await openTab({
    save(...args) {
      if (full) throw new DOMException("", "QuotaExceededError");
      return Object.getPrototypeOf(this).save(...args);
    },
  });
  append(tab, "a", "work");
  assert.deepEqual([await tab.flush(), tab.unsaved.value], [false, true]);
  assert.equal(workshop.messageOf(tab.failure.value), "this browser's storage is full");
  full = false;
  assert.deepEqual(
    [await tab.flush(), tab.unsaved.value, tab.failure.value],
    [true, false, undefined],
  );
  assert.deepEqual(textsOf((await openTab()).files.value), { a: "work" });
});

test("a key during a save leaves the tab unsaved", async (t) => {
  const tab = await (await projectWith(t, { a: "" }))({
    save(...args) {
      append(tab, "a", "2");
      return Object.getPrototypeOf(this).save(...args);
    },
  });
  append(tab, "a", "1");
  await tab.flush();
  assert.equal(tab.unsaved.value, true);
});

test("a file keeps its line ends and its mark", () => {
  const original = Buffer.from("\uFEFFa\r\nb\r\n");
  assert.equal(workshop.editorText(original), "a\nb\n");
  assert.deepEqual(Buffer.from(bytesOf("a\nb\n", original)), original);
  assert.equal(textOf(Uint8Array.of(0xe9, 0x20)), undefined);
});

for (let seed = 1; seed <= 12; seed++) {
  test(`three tabs at random lose nothing that was called saved, with seed ${seed}`, async (t) => {
    let state = seed;
    const below = (count) => {
      state = (state * 48271) % 0x7fffffff;
      return state % count;
    };
    const openTab = await projectWith(t, { a: "", b: "", c: "" });
    const newTab = async () => ({ copy: await openTab(below(2) ? {} : undefined), typed: [] });
    const tabs = [await newTab(), await newTab(), await newTab()];
    const saved = [];
    for (let step = 0; step < 150; step++) {
      const index = below(tabs.length);
      const { copy, typed } = tabs[index];
      const action = below(20);
      if (action < 9) {
        append(copy, "abc"[below(3)], `<${step}>`);
        typed.push(`<${step}>`);
      } else if (action < 15) {
        copy.flush();
      } else if (action === 15) {
        copy.close();
        tabs[index] = await newTab();
      }
      for (let turns = below(12); turns > 0; turns--) await pause();
      for (const tab of tabs) if (!tab.copy.unsaved.value) saved.push(...tab.typed.splice(0));
    }
    for (const { copy, typed } of tabs) if (await copy.flush()) saved.push(...typed);
    const all = Object.values(textsOf((await openTab()).files.value)).join();
    assert.ok(saved.length > 30);
    assert.deepEqual(
      saved.filter((mark) => !all.includes(mark)),
      [],
    );
  });
}
