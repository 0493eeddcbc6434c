// Each numbered folder here holds what that release stored, as its own command wrote it: game folders
// with traces that use every file form and API call, a library's data folder, and an export without
// its simulator. Every later release must open them whole. Never write them again: add a folder.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import {
  assertRefused,
  GENEROUS,
  newPath,
  readFiles,
  sha256,
  standIn,
  startLibrary,
  succeeds,
} from "../server/library.mjs";

const ORIGIN_FILE = ".scandeck-origin.json";

function copyOf(folder) {
  const copy = newPath();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function assertPlaysAsReleased(folder, { score, frames, pictures }) {
  const trace = join(folder, "play.trace");
  assert.equal(
    await succeeds(["verify", folder, trace]),
    `valid: score ${score} in ${frames} frames`,
  );
  for (const [frame, picture] of Object.entries(pictures)) {
    const report = await succeeds(["run", folder, "--trace", trace, "--frames", frame, "--json"]);
    assert.equal(JSON.parse(report).last_frame.hash, picture, `the picture of frame ${frame}`);
  }
}

async function cloned(game, server) {
  const folder = newPath();
  await succeeds(["clone", game, folder, "--server", server]);
  const { [ORIGIN_FILE]: _, ...files } = readFiles(folder);
  return files;
}

for (const release of readdirSync("tests/released").filter((name) => /^\d/.test(name))) {
  const stored = (path) => resolve("tests/released", release, path);
  const expected = JSON.parse(readFileSync(stored("expected.json"), "utf8"));

  describe(`what release ${release} stored`, () => {
    for (const [name, game] of Object.entries(expected.games)) {
      test(`the folder "${name}" keeps its hash, and its trace its score and pictures`, async () => {
        const recorded = newPath();
        await succeeds(["run", stored(`games/${name}`), "--frames", "1", "--record", recorded]);
        assert.equal(readFileSync(recorded).toString("hex", 8, 40), game.hash);
        await assertPlaysAsReleased(stored(`games/${name}`), game);
      });
    }

    const { tokens, takenDown, manifests, scores } = expected.library;
    const openLibrary = async (t) => {
      const library = await startLibrary({ data: copyOf(stored("library")), limits: GENEROUS });
      t.after(() => library.stop());
      return library;
    };

    test("the library keeps its takedowns and its tokens", async (t) => {
      const library = await openLibrary(t);
      for (const target of takenDown) {
        const path = target.includes("/") ? `games/${target}/1.json` : `api/scores/${target}`;
        assertRefused(await library.ask(path), 404, "not-found");
      }
      for (const [name, token] of Object.entries(tokens)) {
        const headers = { authorization: `Bearer ${token}` };
        const { body } = await library.ask("api/author", { headers });
        const isValid = !["replaced", "revoked"].includes(name);
        assert.equal(body.author ?? body.error, isValid ? name : "unauthorized");
      }
    });

    test("the library keeps every version, file, score and trace", async (t) => {
      const library = await openLibrary(t);
      for (const target of takenDown) await library.operate("takedown", target, "--undo");
      for (const [path, hash] of Object.entries(manifests)) {
        const { bytes, body } = await library.ask(path);
        assert.equal(sha256(bytes), hash, path);
        for (const file of [body.thumbnail, ...body.files.map((one) => one.hash)]) {
          assert.equal(sha256((await library.ask(`files/${file}`)).bytes), file);
        }
      }
      for (const { entry, trace } of scores) {
        const now = await library.json(`api/scores/${entry.id}`);
        assert.deepEqual(now, { ...now, ...entry }, "it may have more keys, and no other values");
        assert.ok((await library.scores(entry)).some(({ id }) => id === entry.id));
        const { bytes } = await library.ask(`api/scores/${entry.id}/trace`);
        assert.equal(sha256(bytes), trace);
        const again = await library.submit(entry, bytes, "Somebody else");
        assert.deepEqual([again.body.duplicate, again.body.score], [true, entry.score]);
      }
      assert.deepEqual(await cloned("ada/forms", library.root), readFiles(stored("games/forms")));
    });

    test("the export can be cloned, and exported over in the same layout", async (t) => {
      const old = readFiles(stored("export"));
      const host = await standIn(t, ({ url }, reply) => reply.end(old[url.slice(1)], "latin1"));
      assert.deepEqual(await cloned("ada/calls", host), readFiles(stored("games/calls")));
      const counter = newPath("counter");
      await succeeds(["clone", "ada/counter", counter, "--server", host]);

      const out = copyOf(stored("export"));
      await succeeds(["export", out, counter, stored("games/calls"), "--author", "ada"]);
      const now = readFiles(out);
      const { games } = JSON.parse(old["catalog.json"]);
      const thumbnails = games.map(({ thumbnail }) => `files/${thumbnail}`);
      const missing = Object.keys(old).filter((path) => !now[path] && !thumbnails.includes(path));
      assert.deepEqual(missing, []);
      assert.ok(now["sim/index.html"] && now["licences.txt"]);
      for (const { author, project, version } of games) {
        const [before, after] = [old, now].map((files) => {
          const manifest = JSON.parse(files[`games/${author}/${project}/${version}.json`]);
          return [manifest.hash, manifest.files];
        });
        assert.deepEqual(after, before);
      }
    });
  });
}
