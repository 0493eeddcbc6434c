// What an installed package must do, wherever it came from.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { folderOf, newPath, startLibrary, succeeds } from "../server/library.mjs";

export function npm(args, cwd, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" };
  return execFileSync("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline"], options);
}

/** Of what is built now: `prepare` would build it again, under the other tests' feet. */
export function pack() {
  const folder = folderOf({ "README.md": "" });
  const args = ["pack", "--json", "--script-shell=true", "--pack-destination", folder];
  const [{ filename, files }] = JSON.parse(npm(args));
  return { tarball: join(folder, filename), paths: files.map(({ path }) => path) };
}

/** An empty project outside the checkout. */
export const newProject = () => folderOf({ "package.json": "{}" }, "project");

/** As on a machine with no Emscripten. */
export const WITHOUT_TOOLCHAIN = {
  XDG_CACHE_HOME: newPath(),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !existsSync(join(folder, "emcc")))
    .join(delimiter),
};

export async function worksAsInstalled(t, browser, bin, node = process.execPath) {
  const options = { command: [node, bin], env: WITHOUT_TOOLCHAIN };
  const library = await startLibrary(options);
  t.after(() => library.stop());
  for (const name of readdirSync("games/gallery"))
    assert.ok(await library.listed(`gallery/${name}`));

  const sim = await browser.open(t, `${library.root}sim/?jeu=gallery/defender`);
  await sim.frames(60);
  assert.deepEqual([await sim.alert(), await sim.framesPlayed()], ["", 60]);

  // The worker threads and the database's writer are files of their own.
  const clone = newPath();
  await succeeds(["clone", "gallery/defender", clone, "--server", library.root], options);
  const trace = readdirSync(clone).findLast((name) => name.endsWith(".trace"));
  const game = await library.listed("gallery/defender");
  assert.equal((await library.submit(game, readFileSync(join(clone, trace)))).body.rank, 1);

  const own = newPath("own-game");
  const asAda = ["--server", library.root, "--token", await library.operate("token", "ada")];
  await succeeds(["new", own], options);
  assert.match(
    await succeeds(["check", own, "--record", join(own, "play.trace")], options),
    /check passed/,
  );
  assert.match(await succeeds(["publish", own, ...asAda], options), /^published ada\/own-game/);
  await succeeds(["export", newPath(), own], options);
  await succeeds(["unpublish", "own-game", ...asAda], options);
  assert.equal(library.log, "");
  assert.ok(!existsSync(join(WITHOUT_TOOLCHAIN.XDG_CACHE_HOME, "scandeck")));
}
