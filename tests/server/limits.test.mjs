import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { get, request } from "node:http";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertRefused, fails, newPath, scoresPath, startLibrary } from "./library.mjs";
import { A, COUNTER, hold, scoring, slow, traceOf } from "./traces.mjs";

const GAME = { "main.lua": COUNTER };
const TWO_HOURS = 431_000;
const BEHIND_PROXY = ["--trust-proxy", "loopback"];
const from = (address) => ({ "x-forwarded-for": address });

async function withGame(t, options) {
  const library = await startLibrary(options);
  t.after(() => library.stop());
  const token = await library.operate("token", "ada");
  return { library, token, game: await library.publish(token, "ada/game", GAME) };
}

/** Sends a request's headers and none of its body. */
function announce(t, url, bytes, token) {
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/octet-stream",
    "content-length": bytes,
  };
  const pending = request(url, { method: "POST", headers }).on("error", () => {});
  pending.flushHeaders();
  t.after(() => pending.destroy());
  return pending;
}

/** Asks again until the answer has that status. */
async function untilStatus(status, ask) {
  for (let tries = 0; tries < 300; ++tries, await sleep(20)) {
    const answer = await ask();
    if (answer.status === status) return answer;
  }
  assert.fail(`never ${status}`);
}

test("slow replays hold up neither play nor other scores, and the queue has an end", async (t) => {
  const limits = { "replays-at-once": 7, "replay-instructions": 1e14, "scores-per-minute": 999 };
  const { library, game } = await withGame(t, { limits, args: BEHIND_PROXY });
  const unanswered = new Set();
  const flood = (address, count) =>
    Promise.race(
      Array.from({ length: count }, async (_, n) => {
        const asked = library.submit(game, slow(game, TWO_HOURS - n), "Eve", from(address));
        unanswered.add(asked);
        const answer = await asked.catch(() => undefined);
        unanswered.delete(asked);
        return answer;
      }),
    );

  // More slow replays than there are threads. The refusal of a third shows that two are in.
  for (const address of ["192.0.2.1", "192.0.2.2", "2001:db8::1"]) {
    assertRefused(await flood(address, 3), 429, "too-many", /2 replays from one address/);
  }
  assertRefused(await flood("2001:db8::2", 1), 429, "too-many");
  assert.equal((await library.submit(game, slow(game, 100), "Ada")).status, 201);
  assert.equal((await library.ask(`files/${game.files[0].hash}`)).status, 200);
  assert.equal((await library.scores(game)).length, 1);
  assert.equal(unanswered.size, 6);

  const full = await flood("192.0.2.3", 2);
  assertRefused(full, 503, "busy", /7 replays at a time/);
  assert.ok(full.headers.get("retry-after") > 0);
  assert.equal(await library.stop(), 0, "they do not hold up a shutdown either");
});

test("a replay that runs out of instructions or time is not verified, never invalid", async (t) => {
  const { library, game } = await withGame(t, { limits: { "replay-instructions": 5_000_000 } });
  const over = await library.submit(game, slow(game, 80));
  assertRefused(over, 422, "not-verified", /limit of 5,000,000 instructions/);
  assert.equal((await library.submit(game, slow(game, 60))).status, 201);
  await library.stop();

  const limits = { "replay-instructions": 1e14, "replay-seconds": 1 };
  const hurried = await startLibrary({ data: library.data, limits });
  t.after(() => hurried.stop());
  const late = await hurried.submit(game, slow(game, TWO_HOURS));
  assertRefused(late, 503, "not-verified", /more than 1 s/);
  await untilStatus(201, () => hurried.submit(game, scoring(game, 2)));
});

test("a game whose thumbnail takes too long has its thread ended", async (t) => {
  const library = await startLibrary({ limits: { "publish-seconds": 3 } });
  t.after(() => library.stop());
  const token = await library.operate("token", "ada");
  const files = {
    "main.lua": `function _update()
      local t = { x = 1 }
      for i = 1, pad.get() * 12000 do t.x = math.abs(t.x * 31 + i) % 1009 end
    end`,
  };
  await untilStatus(201, () => library.upload(token, "ada/heavy", files));
  const trace = traceOf(await library.json("games/ada/heavy/1.json"), hold(A, 9000));
  const heavy = await library.upload(token, "ada/heavy", { ...files, "a.trace": trace });
  assertRefused(heavy, 503, "not-verified", /within 3 s/);
  assert.equal((await library.listed("ada/heavy")).version, 1);
  await untilStatus(201, () => library.upload(token, "ada/game", GAME));
});

test("bodies are refused by their headers, and stalled uploads fill only their slots", async (t) => {
  const limits = { "publishes-at-once": 1, "publishes-per-minute": 999 };
  const { library, token, game } = await withGame(t, { limits });
  const versions = `${library.root}api/games/ada/game/versions`;
  const statusOf = async (...args) => (await once(announce(t, ...args), "response"))[0].statusCode;
  assert.equal(await statusOf(library.root + scoresPath(game), 2 ** 21 + 1), 413);
  assert.equal(await statusOf(versions, 1000, "wrong"), 401);
  assert.equal(await statusOf(versions, 66 * 2 ** 20 + 1, token), 413);

  const stalled = announce(t, versions, 1000, token);
  await once(stalled, "socket").then(([socket]) => once(socket, "connect"));
  assert.equal((await library.submit(game, scoring(game, 1))).status, 201);
  assertRefused(await library.upload(token, "ada/game", GAME), 503, "busy");
  stalled.destroy();
  await untilStatus(200, () => library.upload(token, "ada/game", GAME));
});

test("each rate has its limit, and a client cannot choose its own address", async (t) => {
  const rates = { scores: 2, publishes: 2, zips: 2, requests: 20 };
  const limits = Object.fromEntries(Object.entries(rates).map(([k, n]) => [`${k}-per-minute`, n]));
  const { library, token, game } = await withGame(t, { limits });
  const asks = {
    scores: (n) => library.submit(game, scoring(game, 1), "Ada", from(`192.0.2.${n}`)),
    publishes: () => library.upload(token, "ada/game", GAME),
    zips: () => library.ask("games/ada/game/1.zip"),
    requests: () => library.ask("catalog.json"),
  };
  const granted = {};
  for (const [things, ask] of Object.entries(asks)) {
    let answer = await ask(0);
    for (granted[things] = 0; answer.status < 300 && granted[things] < 99; ) {
      answer = await ask(++granted[things]);
    }
    assertRefused(answer, 429, "too-many", RegExp(`${rates[things]} ${things} a minute`));
    assert.ok(answer.headers.get("retry-after") > 0);
  }
  // One publish and two requests went into setting up, and eight into the other three.
  assert.deepEqual(granted, { scores: 2, publishes: 1, zips: 2, requests: 10 });
});

test("a client that does not read its zip holds only its slot", async (t) => {
  const limits = { "zips-at-once": 1, "zips-per-minute": 999 };
  const { library, token } = await withGame(t, { limits });
  // More than the kernel will buffer.
  await library.publish(token, "ada/game", { ...GAME, "big.bin": randomBytes(12 * 2 ** 20) });
  const [unread] = await once(get(`${library.root}games/ada/game/2.zip`), "response");
  assertRefused(await library.ask("games/ada/game/1.zip"), 503, "busy");
  unread.destroy();
  await untilStatus(200, () => library.ask("games/ada/game/1.zip"));
});

test("paused downloads and stalled uploads hold up only their own address or author", async (t) => {
  const { library, token } = await withGame(t, { args: BEHIND_PROXY });
  await library.publish(token, "ada/game", { ...GAME, "big.bin": randomBytes(12 * 2 ** 20) });
  const zip = "games/ada/game/2.zip";
  const statuses = [];
  for (let count = 0; count < 14; ++count) {
    const [paused] = await once(
      get(library.root + zip, { headers: from("192.0.2.1") }),
      "response",
    );
    t.after(() => paused.destroy());
    statuses.push(paused.statusCode);
    announce(t, `${library.root}api/games/ada/game/versions`, 1000, token);
  }
  assert.deepEqual(statuses, [200, 200, ...Array(12).fill(429)]);
  assert.equal((await library.ask(zip, { headers: from("192.0.2.2") })).status, 200);
  assertRefused(await library.upload(token, "ada/game", GAME), 429, "too-many", /from one author/);
  await library.publish(await library.operate("token", "bob"), "bob/game", GAME);
});

test("stored scores have a bound for each address, board and author, which outlasts a restart", async (t) => {
  // An entry of these counts about 580 bytes.
  const bounds = { address: 1300, board: 1900, author: 2500 };
  const limits = Object.fromEntries(
    Object.entries(bounds).map(([k, n]) => [`score-bytes-per-${k}`, n]),
  );
  const first = await withGame(t, { limits, args: BEHIND_PROXY });
  const { token, game } = first;
  let { library } = first;
  const send = (to, points, host) =>
    library.submit(to, scoring(to, points), "Ada", from(`192.0.2.${host}`));
  for (const points of [1, 2]) assert.equal((await send(game, points, 1)).status, 201);
  await library.stop();
  library = await startLibrary({ data: library.data, limits, args: BEHIND_PROXY });
  t.after(() => library.stop());

  assertRefused(await send(game, 3, 1), 507, "full", /from your address .*1,300 bytes/);
  assert.equal((await send(game, 2, 1)).body.duplicate, true);
  assert.equal((await send(game, 3, 2)).status, 201);
  assertRefused(await send(game, 4, 3), 507, "full", /on this leaderboard/);
  const other = await library.publish(token, "ada/other", GAME);
  assert.equal((await send(other, 1, 3)).status, 201);
  assertRefused(await send(other, 2, 4), 507, "full", /of this author's games/);
  const bobs = await library.publish(await library.operate("token", "bob"), "bob/game", GAME);
  assert.equal((await send(bobs, 1, 4)).status, 201);
  assert.deepEqual(
    (await library.scores(game)).map(({ score }) => score),
    ["3", "2", "1"],
  );
});

test("two long replays run on two threads", async (t) => {
  if (!existsSync("/proc/self/task") || availableParallelism() < 2) {
    return t.skip("this needs Linux and two cores");
  }
  const { library, game } = await withGame(t, { limits: { "replay-instructions": 1e14 } });
  for (const n of [0, 1]) library.submit(game, slow(game, TWO_HOURS - n)).catch(() => {});
  const tasks = `/proc/${library.child.pid}/task`;
  // In hundredths of a second. No other thread of the server comes near.
  const userTime = (task) =>
    readFileSync(`${tasks}/${task}/stat`, "utf8").split(") ")[1].split(" ")[11];
  const busyThreads = () => readdirSync(tasks).filter((task) => userTime(task) > 150).length;
  for (let waitedMs = 0; busyThreads() < 2 && waitedMs < 50_000; waitedMs += 100) await sleep(100);
  assert.equal(busyThreads(), 2);
});

test("a wrong option is named", async () => {
  const serve = ["serve", "--port", "0", "--data", newPath()];
  await fails([...serve, "--limit", "replays=9"], 2, /^--limit replays=9: .*replays-at-once/);
  await fails([...serve, "--trust-proxy", "yes"], 2, /^--trust-proxy: invalid IP address: yes/);
});
