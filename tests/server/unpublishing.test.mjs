import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertRefused,
  fails,
  GENEROUS,
  readFiles,
  sha256,
  startLibrary,
  succeeds,
} from "./library.mjs";
import { COUNTER, scoring } from "./traces.mjs";

const library = await startLibrary({ limits: GENEROUS });
after(() => library.stop());
const ada = await library.operate("token", "ada");
const asAda = ["--server", library.root, "--token", ada];
const GAME = { "main.lua": COUNTER };
const statusOf = async (path) => (await library.ask(path)).status;
const onDisk = () => Object.values(readFiles(library.data)).join();

test("a version goes with the files that only it has, and its scores stay on their board", async () => {
  const first = await library.publish(ada, "ada/leak", { ...GAME, README: "first words" });
  const leaky = await library.publish(ada, "ada/leak", { ...GAME, "my-diary.txt": "dear diary" });
  const { id } = (await library.submit(leaky, scoring(leaky, 2))).body;
  assert.ok(onDisk().includes("dear diary"));

  const said = await succeeds(["unpublish", "leak@2", ...asAda]);
  assert.match(said, /erased 1 file:\n {2}my-diary\.txt\nstill public .*\n {2}main\.lua/);
  const gone = ["json", "zip", "html"].map((kind) => `games/ada/leak/2.${kind}`);
  for (const path of [...gone, `files/${sha256("dear diary")}`])
    assert.equal(await statusOf(path), 404);
  assert.doesNotMatch(onDisk(), /diary/);
  assert.equal((await library.listed("ada/leak")).version, 1);
  assert.equal(await statusOf("games/ada/leak/1.zip"), 200);
  assert.equal((await library.scores(first))[0].id, id);
  assert.equal((await library.json(`api/scores/${id}`)).version, 1);
  assert.equal((await library.publish(ada, "ada/leak", GAME)).version, 3, "caches know version 2");
  await fails(["unpublish", "leak@2", ...asAda], 2, /no such version/);
});

test("a whole game goes, and its name can be used again", async () => {
  const files = { "main.lua": `${COUNTER}-- only here`, "game.json": '{"title": "Regretted"}' };
  const game = await library.publish(ada, "ada/whole", files);
  await library.publish(ada, "ada/whole", { ...files, README: "shared words" });
  await library.publish(ada, "ada/other", { ...GAME, README: "shared words" });
  const { id } = (await library.submit(game, scoring(game, 1))).body;

  assert.match(await succeeds(["unpublish", "ada/whole", ...asAda]), /every version of ada\/whole/);
  assert.equal(await library.listed("ada/whole"), undefined);
  for (const path of ["games/ada/whole/", "games/ada/whole/1.json", `api/scores/${id}`]) {
    assert.equal(await statusOf(path), 404);
  }
  assert.doesNotMatch(onDisk(), /only here|Regretted/);
  assert.equal(await statusOf(`files/${sha256("shared words")}`), 200);
  const again = await library.publish(ada, "ada/whole", files);
  assert.deepEqual([again.version, (await library.scores(again))[0].id], [3, id]);
});

test("only its author can unpublish a game, and that does not lift a takedown", async () => {
  await library.publish(ada, "ada/mine", GAME);
  const bob = await library.operate("token", "bob");
  assertRefused(await library.unpublish(bob, "ada/mine"), 403, "not-yours");
  assertRefused(await library.unpublish("wrong", "ada/mine/versions/1"), 401, "unauthorized");
  assertRefused(await library.unpublish(ada, "gallery/orbit"), 403, "not-yours");
  assertRefused(await library.unpublish(ada, "ada/mine/versions/"), 404, "not-found");
  assert.ok(await library.listed("ada/mine"));
  await library.operate("takedown", "ada/mine");
  assert.equal((await library.unpublish(ada, "ada/mine")).status, 200);
  assertRefused(await library.upload(ada, "ada/mine", GAME), 403, "taken-down");
});

test("no copy of an erased file stays in the database, however its pages have been rearranged", async () => {
  let seed = 77;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const live = [];
  for (let step = 1; step <= 100; ++step) {
    const notes = Array.from({ length: 12 }, (_, n) => [
      `=${step}=-${n}`,
      `=${step}=`.repeat(1 + below(n * n * 9 + 9)) + n,
    ]);
    const files = { ...GAME, ...Object.fromEntries(notes) };
    live.push((await library.publish(ada, "ada/churn", files)).version);
    if (step % 3 === 0) continue;
    const [version] = live.splice(below(live.length), 1);
    assert.equal((await library.unpublish(ada, `ada/churn/versions/${version}`)).status, 200);
    const found = new Set([...onDisk().matchAll(/=(\d+)=(?:=\1=|-\d)/g)].map(([, n]) => Number(n)));
    assert.deepEqual(
      [...found].sort((a, b) => a - b),
      live,
    );
  }
});
