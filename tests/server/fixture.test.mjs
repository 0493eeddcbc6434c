// Each folder in fixtures/ was written by a server with that schema version, and every release must
// open it whole. Never rewrite one: add another.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Sqlite from "libsql";
import { assertRefused, fails, folderOf, newPath, sha256, startLibrary } from "./library.mjs";
import { COUNTER, scoring, taps, traceOf } from "./traces.mjs";

// It opens nothing but the fixture.
const TOKEN = "scandeck_aacb6923d2d49dc2dcf62bc2fd38507975d28f30dc30d2600cf21bdbfa9ebd0a";

function copyOfFixture() {
  const data = newPath();
  cpSync("tests/server/fixtures/schema-1", data, { recursive: true });
  return data;
}

test("a data folder of schema version 1 opens with its games, scores and tokens", async (t) => {
  const library = await startLibrary({ data: copyOfFixture() });
  t.after(() => library.stop());
  assert.equal((await library.listed("ada/counter")).title, "Compteur à deux");
  const [first, second] = await Promise.all(
    [1, 2].map((version) => library.json(`games/ada/counter/${version}.json`)),
  );
  const names = second.files.map(({ name }) => name);
  assert.deepEqual(names, ["art/notes.txt", "game.json", "main.lua"]);
  for (const hash of [second.thumbnail, ...[...first.files, ...second.files].map((f) => f.hash)]) {
    assert.equal(sha256((await library.ask(`files/${hash}`)).bytes), hash);
  }

  const table = async (game) => (await library.scores(game)).map((s) => `${s.name} ${s.score}`);
  assert.deepEqual(await table(first), ["Ada 1"]);
  assert.deepEqual(await table(second), ["Zoé 9223372036854775807", "Bob 3"]);
  const [, bob] = await library.scores(second);
  const { bytes } = await library.ask(`api/scores/${bob.id}/trace`);
  assert.deepEqual(bytes, traceOf(second, taps(3), 3));
  const padded = await library.submit(second, traceOf(second, [0, ...taps(3), 0], 3));
  assert.equal(padded.body.id, bob.id, "its plays are still known");
  assertRefused(await library.submit(second, scoring(second, 4)), 403, "taken-down");
  assert.equal((await library.submit(second, scoring(second, 5))).body.rank, 2);

  assert.equal(await library.listed("ada/gone"), undefined);
  assert.equal((await library.publish(TOKEN, "ada/counter", { "main.lua": COUNTER })).version, 3);
});

test("a newer package's games arrive as new versions, once", async (t) => {
  const data = copyOfFixture();
  for (const _start of [1, 2]) {
    const library = await startLibrary({ data });
    t.after(() => library.stop());
    assert.equal((await library.listed("tutorial/first-sprite")).version, 2);
    const old = await library.json("games/tutorial/first-sprite/1.json");
    assert.equal((await library.scores(old)).length, 1);
    assert.equal((await library.listed("tutorial/tiles")).version, 1);
    assert.equal(await library.listed("tutorial/text"), undefined, "it was taken down");
    await library.stop();
  }
});

test("a newer library, or a file that is none, is refused and left as it is", async () => {
  const changed = (data, statement) => {
    const database = new Sqlite(join(data, "library.sqlite"));
    database.exec(`${statement}; PRAGMA wal_checkpoint(TRUNCATE)`);
    database.close();
    return data;
  };
  for (const [data, message] of [
    [changed(copyOfFixture(), "PRAGMA user_version = 999"), /schema version 999.*upgrade/],
    [changed(folderOf({ other: "" }), "CREATE TABLE mine (x)"), /not a Scandeck library/],
    [folderOf({ "library.sqlite": "words ".repeat(99) }), /library\.sqlite: cannot open it/],
  ]) {
    const before = readFileSync(join(data, "library.sqlite"));
    await fails(["serve", "--port", "0", "--data", data], 2, message);
    assert.deepEqual(readFileSync(join(data, "library.sqlite")), before);
  }
});
