// `make test-package` does this on each Node.js, and from git too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../browser/harness.mjs";
import { newProject, npm, pack, worksAsInstalled } from "./installed.mjs";

const browser = useBrowser();
const { tarball, paths } = pack();

test("the tarball holds the product and its manual, and nothing that builds it", () => {
  const shipped =
    /^(dist\/(?!games\/studio)|docs\/|package\.json$|(README|CHANGELOG)\.md$|LICEN[CS]E)/;
  const others = paths.filter((path) => !shipped.test(path));
  assert.deepEqual(others, []);
  assert.ok(paths.includes("dist/licences.txt") && paths.includes("docs/library.md"));
});

test("every library whose sources are built in has its licence", () => {
  const sources = readFileSync("cmake/Sources.cmake", "utf8").matchAll(/^scandeck_source\((\w+)/gm);
  const linked = [...sources].map(([, name]) => name).filter((name) => name !== "googletest");
  const licences = readFileSync("dist/licences.txt", "utf8").split(/^======== /m);
  assert.ok(linked.length > 5);
  for (const name of [...linked, "emscripten", "musl"]) {
    const licence = licences.find((text) => RegExp(`^.*${name.replace("_", " ")}`, "i").test(text));
    assert.match(licence ?? "", /copyright/i, name);
  }
});

test("cached bytecode is read only by the Node.js that wrote it", () => {
  const bytecodeReadAs = (version) => {
    const spy = `import fs from "node:fs";
      Object.defineProperty(process, "version", { value: "${version}" });
      const { readFileSync } = fs;
      fs.readFileSync = (file, ...rest) => (console.error(file), readFileSync(file, ...rest));`;
    const args = ["--import", `data:text/javascript,${spy}`, "dist/bin/scandeck", "--version"];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    assert.equal(status, 0, stderr);
    return stderr.includes(".bytecode");
  };
  assert.deepEqual([process.version, "v20.0.99"].map(bytecodeReadAs), [true, false]);
});

test("the tarball installs outside the checkout with no scripts, and works", async (t) => {
  const project = newProject();
  npm(["install", "--ignore-scripts", tarball], project);
  await worksAsInstalled(t, browser, join(project, "node_modules/.bin/scandeck"));
});
