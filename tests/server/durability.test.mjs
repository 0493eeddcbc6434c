import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Sqlite from "libsql";
import {
  assertRefused,
  GENEROUS,
  newPath,
  sha256,
  startLibrary,
  withFileLimit,
} from "./library.mjs";
import { COUNTER, scoring } from "./traces.mjs";

/** Publishes and scores, and remembers all that the server acknowledged. */
class Ledger {
  versions = [];
  scores = [];
  #points = 0;

  /** Starts a library in that folder, and leaves it closed. */
  static async open(data) {
    const library = await startLibrary({ data });
    try {
      const token = await library.operate("token", "ada");
      const game = await library.publish(token, "ada/game", { "main.lua": COUNTER });
      return Object.assign(new Ledger(), { token, game });
    } finally {
      await library.stop();
    }
  }

  async publish(library, bytes) {
    const files = { "a.bin": randomBytes(bytes), "main.lua": COUNTER, "z.bin": randomBytes(bytes) };
    const answer = await library.upload(this.token, "ada/game", files);
    const hashes = Object.values(files).map(sha256);
    if (answer.status === 201) this.versions.push({ version: answer.body.version, hashes });
    return answer;
  }

  async score(library) {
    const answer = await library.submit(this.game, scoring(this.game, ++this.#points));
    if (answer.status === 201) this.scores.push(answer.body);
    return answer;
  }

  /** All that was acknowledged is there, and all that is there is whole. Gives how much is. */
  async audit(library) {
    const stored = new Map();
    const { version: latest } = await library.listed("ada/game");
    for (let version = 1; version <= latest; ++version) {
      const { files, thumbnail } = await library.json(`games/ada/game/${version}.json`);
      const hashes = files.map(({ hash }) => hash);
      assert.equal(hashes.length, version === 1 ? 1 : 3);
      for (const hash of [...hashes, thumbnail]) {
        assert.equal(sha256((await library.ask(`files/${hash}`)).bytes), hash);
      }
      stored.set(version, hashes);
    }
    for (const { version, hashes } of this.versions) assert.deepEqual(stored.get(version), hashes);

    const table = new Map();
    for (let page = [0]; page.length > 0; ) {
      page = await library.scores(this.game, `?skip=${table.size}`);
      for (const { id, score } of page) {
        const { bytes } = await library.ask(`api/scores/${id}/trace`);
        assert.deepEqual(bytes, scoring(this.game, Number(score)));
        table.set(id, score);
      }
    }
    for (const { id, score } of this.scores) assert.equal(table.get(id), score);
    return { versions: latest - 1, scores: table.size };
  }

  /** From a new server, and then in the file itself. */
  async auditAfresh(data) {
    const library = await startLibrary({ data, limits: GENEROUS });
    const found = await this.audit(library).finally(() => library.stop());
    const database = new Sqlite(join(data, "library.sqlite"));
    assert.deepEqual(database.pragma("integrity_check"), [{ integrity_check: "ok" }]);
    const orphans =
      "SELECT * FROM files WHERE NOT EXISTS (SELECT 1 FROM versions WHERE instr(manifest, hash))";
    assert.deepEqual(database.prepare(orphans).all(), []);
    database.close();
    return found;
  }
}

test("50 kill -9s while publishing and scoring lose nothing that was acknowledged", async (t) => {
  const data = newPath();
  const ledger = await Ledger.open(data);

  for (let round = 0; round < 50; ++round) {
    const library = await startLibrary({ data, limits: GENEROUS });
    // The kill follows a write to the journal, so that it lands in a commit or just after one.
    // Some rounds wait for both kinds of work to be acknowledged first, and others do not.
    const acknowledged = new Set();
    let writesLeft = 1 + (round % 7);
    const journal = watch(join(data, "library.sqlite-wal"), () => {
      if (acknowledged.size >= round % 3 && --writesLeft === 0) library.child.kill("SIGKILL");
    });
    const untilKilled = async (work) => {
      for (;;) {
        const answer = await work().catch(() => undefined);
        if (!answer) return;
        assert.equal(answer.status, 201, answer.body.message);
        acknowledged.add(work);
      }
    };
    await Promise.all([
      untilKilled(() => ledger.publish(library, 100_000)),
      untilKilled(() => ledger.score(library)),
    ]).finally(() => {
      journal.close();
      return library.stop("SIGKILL");
    });
    assert.equal(library.log, "");
  }

  const { versions, scores } = await ledger.auditAfresh(data);
  assert.ok(ledger.versions.length >= 16 && ledger.scores.length >= 16);
  t.diagnostic(`versions: ${ledger.versions.length} acknowledged, ${versions} stored`);
  t.diagnostic(`scores: ${ledger.scores.length} acknowledged, ${scores} stored`);
});

async function fillUp(library, ledger) {
  for (const add of [() => ledger.publish(library, 300_000), () => ledger.score(library)]) {
    let answer = await add();
    for (let count = 0; answer.status === 201 && count < 5000; ++count) answer = await add();
    assertRefused(answer, 507, "not-stored", /the server cannot store it: .*disk/);
  }
  assert.match(library.log, /library\.sqlite: cannot store it/);
  const acknowledged = { versions: ledger.versions.length, scores: ledger.scores.length };
  assert.deepEqual(await ledger.audit(library), acknowledged);
}

test("a full disk gives an error, loses nothing, and passes when there is room", async (t) => {
  const disk = newPath();
  mkdirSync(disk);
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=32m", "tmpfs", disk]).status !== 0) {
    return t.skip("this user cannot mount a tmpfs; the next test does without");
  }
  t.after(() => spawnSync("umount", ["--lazy", disk]));
  const data = join(disk, "data");
  const ledger = await Ledger.open(data);
  const library = await startLibrary({ data, limits: GENEROUS });
  t.after(() => library.stop());

  const fill = () =>
    assert.throws(() => writeFileSync(join(disk, "filler"), Buffer.alloc(2 ** 25)));
  writeFileSync(join(disk, "room"), Buffer.alloc(2 ** 21));
  fill();
  rmSync(join(disk, "room"));
  await fillUp(library, ledger);
  assert.ok(ledger.versions.length > 0);

  // It can even be killed and started again with no room at all.
  await library.stop("SIGKILL");
  const restarted = await startLibrary({ data, limits: GENEROUS });
  t.after(() => restarted.stop());
  await ledger.audit(restarted);
  rmSync(join(disk, "filler"));
  assert.equal((await ledger.publish(restarted, 300_000)).status, 201);
  assert.equal((await ledger.score(restarted)).status, 201);
  await restarted.stop();
  await ledger.auditAfresh(data);
});

test("a file-size limit gives an error and loses nothing", async (t) => {
  const data = newPath();
  const ledger = await Ledger.open(data);
  const command = withFileLimit(1024);
  const library = await startLibrary({ data, limits: GENEROUS, command });
  t.after(() => library.stop());
  await fillUp(library, ledger);
  assert.ok(ledger.versions.length > 0);
  await library.stop();
  await ledger.auditAfresh(data);
});
