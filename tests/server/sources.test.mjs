// What `publish`, `export` and `dev` make public, and what they keep back.
import assert from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { startServer } from "../browser/sites.mjs";
import {
  assertRefused,
  fails,
  folderOf,
  GENEROUS,
  newPath,
  readFiles,
  sha256,
  startLibrary,
  succeeds,
  writeFiles,
} from "./library.mjs";
import { COUNTER } from "./traces.mjs";

const library = await startLibrary({ limits: GENEROUS });
after(() => library.stop());
const ada = await library.operate("token", "ada");
const asAda = ["--server", library.root, "--token", ada];

const PUBLIC = {
  "main.lua": COUNTER,
  "generated.lua": "return 'ignored by git, but the console reads it'",
  "game.json": '{"publish": ["design/*.md", "build/levels.csv"]}',
  "README.md": "read me",
  LICENSE: "licence",
  "art/hero.aseprite": "layers",
  "art/drafts/final.png": "taken back by a later rule",
  "build/levels.csv": "listed by its path",
  "design/bosses.md": "listed by a pattern",
  "maps/one.tmx": "tiles",
  "types/scandeck.lua": "-- stubs",
};
const PRIVATE = {
  ".gitignore": "build/\ngenerated.lua\nspoiler.png\n/design/private.md\n",
  ".env": "PASSWORD=1",
  "art/.gitignore": "drafts/*\n!drafts/final.png\n",
  "art/drafts/first.png": "a draft",
  "build/out.lua": "built",
  "credentials.json": '{"password": 2}',
  "design/private.md": "a pattern does not override git",
  "main.lua~": "a backup",
  "node_modules/left/README.md": "a package",
  "notes.txt": "private notes",
  "players.csv": "addresses",
  "spoiler.png": "the ending",
};
const crowded = (name) => folderOf({ ...PUBLIC, ...PRIVATE }, name);
const namesIn = ({ files }) => files.map(({ name }) => name);
const EXPECTED = Object.keys(PUBLIC).sort();

test("publish sends the game and its sources, and names all that it sends and leaves out", async () => {
  const said = await succeeds(["publish", crowded("crowded"), ...asAda]);
  assert.deepEqual(namesIn(await library.json("games/ada/crowded/1.json")), EXPECTED);
  const [sent, ...leftOut] = said.split(/^sent .*:$/m)[1].split(/^left out .*:$/m);
  const listed = (text) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .sort();
  assert.deepEqual(listed(sent), EXPECTED);
  const kept = Object.keys(PRIVATE).map((path) => path.replace(/(?<=node_modules\/).*/, ""));
  assert.deepEqual(listed(leftOut.join()), kept.sort());
});

test("--dry-run says the same with no token, and sends and writes nothing", async () => {
  const [folder, out] = [crowded("dry"), newPath()];
  const lists = (said) => said.slice(said.indexOf("11 files"), said.indexOf("art/.gitignore"));
  const dry = await succeeds(["publish", folder, "--dry-run", "--server", library.root]);
  assert.equal(await library.listed("ada/dry"), undefined);
  assert.match(lists(dry), /main\.lua.*left out.*credentials\.json/s);
  assert.equal(lists(await succeeds(["export", out, folder, "--dry-run"])), lists(dry));
  assert.ok(!existsSync(out));
  assert.equal(lists(await succeeds(["publish", folder, ...asAda])), lists(dry));
});

test("an export holds the same files", async () => {
  const out = newPath();
  await succeeds(["export", out, crowded("crowded")]);
  const files = readFiles(out);
  assert.deepEqual(namesIn(JSON.parse(files["games/local/crowded/1.json"])), EXPECTED);
  for (const text of Object.values(PRIVATE))
    assert.equal(files[`files/${sha256(text)}`], undefined);
});

test("git's rules apply from the top of the repository, and from the user's own list", async () => {
  const sources = Object.fromEntries([..."abcd"].map((name) => [`games/pong/${name}.psd`, name]));
  const repository = folderOf({
    ...sources,
    "games/pong/main.lua": COUNTER,
    ".gitignore": "\ufeff/games/*/a.psd\r\n",
    ".git/info/exclude": "b.psd",
  });
  const home = folderOf({ "git/ignore": "c.psd" });
  const env = { HOME: home, XDG_CONFIG_HOME: home, GIT_CONFIG_NOSYSTEM: "1" };
  const dryRun = () => succeeds(["publish", join(repository, "games/pong"), "--dry-run"], { env });
  assert.match(await dryRun(), /ignored by git\):\n {2}a\.psd, b\.psd, c\.psd$/);
  writeFiles(home, { ".gitconfig": "[core]\nexcludesFile = ~/mine", mine: "d.psd" });
  assert.match(await dryRun(), /ignored by git\):\n {2}a\.psd, b\.psd, d\.psd$/);
});

test("a private key or a token is refused even when it is listed, and by the server too", async () => {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const pem = privateKey.export({ type: "pkcs8", format: "pem" });
  const listing = (name, content) => ({
    "main.lua": COUNTER,
    "game.json": JSON.stringify({ publish: [name] }),
    [name]: content,
  });
  for (const [name, content] of [
    ["deploy", pem],
    ["service.json", JSON.stringify({ key: pem })],
    [
      "README.md",
      privateKey.export({ type: "sec1", format: "pem", cipher: "aes128", passphrase: "x" }),
    ],
    ["key.der", privateKey.export({ type: "pkcs8", format: "der" })],
    ["signing.p12", "a store"],
    ["secret.lua", `-- ${ada}`],
  ]) {
    const folder = folderOf(listing(name, content), "keyed");
    const message = RegExp(`^${name}: this file holds (a private key|a library's token)`);
    await fails(["publish", folder, ...asAda], 1, message);
    await fails(["export", newPath(), folder], 1, message);
    assertRefused(await library.upload(ada, "ada/keyed", listing(name, content)), 422, "invalid");
  }
  assert.equal(await library.listed("ada/keyed"), undefined);
  const harmless = listing("key.pub", publicKey.export({ type: "spki", format: "pem" }));
  await succeeds(["publish", folderOf(harmless, "keyed"), ...asAda]);
});

test("dev serves what publish would, also of a broken game, and only under its own names", async (t) => {
  for (const changes of [{}, { "game.pal": "not a palette" }]) {
    const folder = writeFiles(crowded("crowded"), changes);
    const { url, close } = await startServer(["dev", folder, "--allow-host", "tunnel.test"]);
    t.after(close);
    const manifest = await (await fetch(`${url}../games/dev/crowded/1.json`)).json();
    assert.deepEqual(namesIn(manifest), [...EXPECTED, ...Object.keys(changes)].sort());
    const statusOf = async (name) =>
      (await fetch(`${url}../files/${sha256(readFileSync(join(folder, name)))}`)).status;
    assert.deepEqual([await statusOf("README.md"), await statusOf("credentials.json")], [200, 404]);

    const statusAs = (host) =>
      new Promise((done) =>
        get(`${url}../catalog.json`, { headers: { host } }, (reply) =>
          done(reply.resume().statusCode),
        ),
      );
    const hosts = ["localhost:1", "[::1]:1", "Tunnel.test", "other.test", "localhost.other.test"];
    assert.deepEqual(await Promise.all(hosts.map(statusAs)), [200, 200, 200, 403, 403]);
  }
});
