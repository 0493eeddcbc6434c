// Cloning from a server that lies.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { command } from "../support/command.mjs";
import { fails, newPath, readFiles, sha256, standIn, succeeds, withFileLimit } from "./library.mjs";

const CONTENT = "-- ".padEnd(3000, "x");
const file = (name, changes) => ({ name, size: 3000, hash: sha256(CONTENT), ...changes });

async function cloneArguments(t, files, sendFile = (response) => response.end(CONTENT)) {
  const server = await standIn(t, ({ url }, response) => {
    if (url.startsWith("/files/")) return sendFile(response);
    const catalog = { games: [null, { author: "eve", project: "trap", version: 1 }] };
    return response.end(JSON.stringify(url === "/catalog.json" ? catalog : { files }));
  });
  return ["clone", "eve/trap", newPath(), "--server", server];
}

const assertNothingWritten = (args) => assert.deepEqual(readdirSync(dirname(args[2])), []);

test("the stand-in is believed when it tells the truth", async (t) => {
  const args = await cloneArguments(t, [file("main.lua"), file("a/b"), file("a/c")]);
  await succeeds(args);
  assert.equal(readFiles(args[2])["a/c"], CONTENT);
});

const endless = (response) => {
  const more = () => response.write(CONTENT, (error) => error || more());
  more();
};
const bomb = (response) =>
  response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(2 ** 24)));

for (const [lie, files, message, sendFile] of [
  ["a path that climbs out", [file("a/../../x")], /stays inside/],
  ["an absolute path", [file(newPath())], /stays inside/],
  ["a Windows path", [file("C:\\x")], /cannot hold/],
  ["a Windows device", [file("a/NUL.txt")], /Windows/],
  ["a git hook", [file(".git/hooks/pre-commit")], /starts with a dot/],
  ["a name that drives the terminal", [file("\x1b[2J")], /^\\x1b\[2J: .*invisible/],
  ["one name twice", [file("a"), file("a")], /collides/],
  ["folders that differ in case", [file("Art/a"), file("art/b")], /collides with "Art\/"/],
  ["two spellings of an accent", [file("\u00e9"), file("e\u0301")], /collides/],
  ["a file that is also a folder", [file("a"), file("a/b")], /collides/],
  ["too many bytes", [file("a", { size: 2 ** 40 })], /64 MiB/],
  ["a negative size", [file("a", { size: -1 })], /not a game's manifest/],
  ["a hash that is a path", [file("a", { hash: "../api" })], /not a game's manifest/],
  ["no list of files", "main.lua", /not a game's manifest/],
  ["other bytes", [file("a")], /^a: .*does not match its hash/, (response) => response.end("x")],
  ["a file that never ends", [file("a")], /more than the 3,000 bytes/, endless],
  ["a file that inflates", [file("a")], /more than the 3,000 bytes/, bomb],
]) {
  test(`refused, with nothing written: ${lie}`, async (t) => {
    const args = await cloneArguments(t, files, sendFile);
    await fails(args, 1, message);
    assertNothingWritten(args);
  });
}

test("a clone that cannot be written leaves nothing behind", async (t) => {
  const args = await cloneArguments(t, [file("a/main.lua")]);
  await fails(args, 2, /main\.lua: cannot write it/, { command: withFileLimit(1) });
  assertNothingWritten(args);
});

test("an address that is no library's gets a plain message", async (t) => {
  const clone = (server) => ["clone", "eve/trap", newPath(), "--server", server];
  await fails(clone(await standIn(t, (_, r) => r.end("<html>"))), 2, /not what a Scandeck server/);
  await fails(clone(await standIn(t, (_, r) => r.destroy())), 2, /cannot reach the server/);
  await fails(clone("nowhere"), 2, /^--server: give an http/);
});

test("with no library running, a game of the package is cloned from the package", async () => {
  const offline = "data:text/javascript,globalThis.fetch = () => Promise.reject(Error('offline'))";
  const options = { command: [process.execPath, "--import", offline, command] };
  const folder = newPath();
  await succeeds(["clone", "tutorial/tiles", folder], options);
  const { ".scandeck-origin.json": origin, ...files } = readFiles(folder);
  assert.deepEqual(files, readFiles("games/tutorial/tiles"));
  assert.deepEqual(JSON.parse(origin), { author: "tutorial", project: "tiles" });

  const unreachable = (...args) => fails(["clone", ...args], 2, /cannot reach the server/, options);
  await unreachable("tutorial/none");
  await unreachable("tutorial/tiles@1");
  await unreachable("tutorial/tiles", "--server", "http://127.0.0.1:1");
});

test("a game is cloned from its address in a simulator, with its editor's settings", async (t) => {
  const args = await cloneArguments(t, [file("main.lua"), file("types/scandeck.lua")]);
  const said = await succeeds(["clone", `${args[4]}sim/?jeu=eve/trap&v=7`, args[2]]);
  assert.match(said, /^cloned version 7 of eve\/trap/);
  assert.match(readFiles(args[2])[".luarc.json"], /"types"/);
});
