import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { newPath } from "./library.mjs";

// Inside the checkout, where the bundle finds libsql.
const outfile = resolve("build/tests/library-file.mjs");
const entryPoints = ["web/server/library-file.ts"];
buildSync({
  entryPoints,
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});
const { openLibraryFile } = await import(pathToFileURL(outfile));

// No kill can show these: they matter only when the power fails.
test("a library's connection syncs each commit, on macOS through the drive's cache too", () => {
  const database = openLibraryFile(newPath(), { create: true });
  const settings = ["journal_mode", "synchronous", "fullfsync"];
  assert.deepEqual(
    settings.map((name) => database.value(`PRAGMA ${name}`)),
    ["wal", 2, 1],
  );
  database.close();
});
