import assert from "node:assert/strict";
import { cpSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folderWith } from "../support/command.mjs";
import { until, useBrowser } from "./harness.mjs";
import { startServer } from "./sites.mjs";

const browser = useBrowser();
const walker = (colour) => `local x = 0
function _update() if pad.get() & pad.RIGHT ~= 0 then x = x + 10 end end
function _draw() gfx.rect(x, 0, 10, 10, ${colour}) end`;

async function cornerAfterRestart(sim) {
  if (await sim.alert()) return undefined;
  await sim.keyboard.press("Control+Enter");
  await sim.frames(1);
  return (await sim.pixels()).at(0, 0);
}

async function developing(t, ...options) {
  const folder = folderWith({ "main.lua": walker(0xff0000) });
  const server = await startServer(["dev", folder, ...options]);
  t.after(() => server.close());
  const sim = await browser.open(t, server.url);
  await sim.press("ArrowRight", 5);
  // As most editors do it.
  const save = (name, content) => {
    writeFileSync(join(folder, ".new"), content);
    renameSync(join(folder, ".new"), join(folder, name));
  };
  const restarted = () =>
    until(async () => (await sim.framesPlayed()) === 0 && !(await sim.alert()));
  return { sim, server, folder, save, restarted };
}

test("a save restarts the game, and a folder past its limits says so until it is mended", async (t) => {
  const { sim, folder, save, restarted } = await developing(t);
  save("main.lua", walker(0x00ff00));
  await restarted();
  await sim.frames(1);
  assert.equal((await sim.pixels()).at(0, 0), 0x00ff00);

  save("huge.wav", Buffer.alloc(2 ** 24 + 1));
  assert.match(await until(() => sim.alert()), /^huge\.wav: .*16 MiB/);
  rmSync(join(folder, "huge.wav"));
  await until(async () => !(await sim.alert()));
});

test("with --replay a good save lands at the same moment, also after a broken one", async (t) => {
  const { sim, save, restarted } = await developing(t, "--replay");
  save("main.lua", "\nif if");
  assert.match(await until(() => sim.alert()), /^main\.lua:2: /);
  save("main.lua", walker(0x0000ff));
  await restarted();
  await sim.frames(1);
  assert.equal(await sim.framesPlayed(), 5);
  assert.equal((await sim.pixels()).at(50, 0), 0x0000ff);
});

test("a save to a file that the folder links to restarts the game", async (t) => {
  const { sim, folder, restarted } = await developing(t);
  const target = join(folderWith({ "shared.lua": walker(0x00ff00) }), "shared.lua");
  const shows = async (colour) => {
    await restarted();
    await sim.frames(1);
    assert.equal((await sim.pixels()).at(0, 0), colour);
  };
  symlinkSync(target, join(folder, ".new"));
  renameSync(join(folder, ".new"), join(folder, "main.lua"));
  await shows(0x00ff00);

  rmSync(target);
  assert.match(await until(() => sim.alert()), /^main\.lua: cannot read it/);
  writeFileSync(`${target}.new`, walker(0x0000ff));
  renameSync(`${target}.new`, target);
  await shows(0x0000ff);
});

test("the page says so when dev stops", async (t) => {
  const { sim, server } = await developing(t);
  await server.close();
  assert.match(await until(() => sim.alert()), /dev has stopped/);
});

test("a save fetches only the file that it changed", async (t) => {
  const { sim, save, restarted } = await developing(t);
  const fetched = [];
  sim.page.on("request", (request) => request.url().includes("/files/") && fetched.push(request));
  save("other.lua", "return 1");
  await restarted();
  assert.equal(fetched.length, 1);
});

test("a change that is undone at once leaves the game as it is on the disk", async (t) => {
  const { sim, save } = await developing(t);
  // Slow downloads keep the first change on its way while the second is made.
  await sim.page.route("**/files/*", async (route) => {
    await sleep(200);
    await route.continue().catch(() => {});
  });
  for (const gapMs of [0, 60, 120, 250]) {
    save("main.lua", walker(0x00ff00));
    await sleep(gapMs);
    save("main.lua", walker(0xff0000));
    await sleep(1000);
    await until(async () => (await cornerAfterRestart(sim)) === 0xff0000);
    assert.equal(await sim.alert(), "");
  }
});

test("saves are followed after the folder is replaced, in any way", async (t) => {
  const { sim, folder, save } = await developing(t);
  const ways = [
    (fresh) => {
      renameSync(folder, `${fresh}-old`);
      renameSync(fresh, folder);
    },
    (fresh) => {
      rmSync(folder, { recursive: true });
      cpSync(fresh, folder, { recursive: true });
    },
    async (fresh) => {
      rmSync(folder, { recursive: true });
      await until(async () => /cannot open the game's folder/.test(await sim.alert()));
      symlinkSync(fresh, folder);
    },
  ];
  for (const [index, replace] of ways.entries()) {
    await replace(folderWith({ "main.lua": walker(0x100 + index) }));
    await until(async () => (await cornerAfterRestart(sim)) === 0x100 + index);
    save("main.lua", walker(0x200 + index));
    await until(async () => (await cornerAfterRestart(sim)) === 0x200 + index);
  }
});

test("an open tab follows dev when it starts again on another game", async (t) => {
  const { sim, server } = await developing(t, "--replay");
  await server.close();
  const other = folderWith({ "main.lua": walker(0x0000ff) });
  const again = await startServer(["dev", other, "--replay"], new URL(server.url).port);
  t.after(() => again.close());
  await sim.loaded(basename(other));
  assert.equal(new URL(sim.page.url()).search, `?jeu=dev/${basename(other)}`);
  await sim.frames(1);
  assert.equal((await sim.pixels()).at(0, 0), 0x0000ff, "the other game's inputs are not replayed");
  writeFileSync(join(other, "main.lua"), walker(0x00ff00));
  await until(async () => (await cornerAfterRestart(sim)) === 0x00ff00);
});
