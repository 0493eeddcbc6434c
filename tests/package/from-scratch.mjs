// `make test-package`: the README's two installs, as a user does them, on the oldest Node.js that the
// package allows, on 22 and on the newest. It fetches those and builds all of the last commit, so it
// is not part of `make test`.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { useBrowser } from "../browser/harness.mjs";
import { newPath } from "../server/library.mjs";
import { newProject, npm, pack, WITHOUT_TOOLCHAIN, worksAsInstalled } from "./installed.mjs";

const oldest = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "scandeck");

/** The folder of its `node` and `npm`. */
function fetchNode(version) {
  const prefix = join(cache, `node-${version || "newest"}`);
  if (!existsSync(prefix)) {
    const from = ["--override-channels", "--channel", "conda-forge"];
    execFileSync("micromamba", [
      "create",
      "--yes",
      "--prefix",
      prefix,
      ...from,
      `nodejs ${version && `${version}.*`}`,
    ]);
  }
  return join(prefix, "bin");
}

const browser = useBrowser();
const nodes = [oldest, "22", ""].map(fetchNode);
const versionOf = (bin) =>
  execFileSync(join(bin, "node"), ["--version"], { encoding: "utf8" }).trim();
const withFirst = (folders, PATH) => ({ PATH: [...folders, PATH].join(delimiter) });

// npm 12 is the first to hold back scripts and git URLs.
const npm12 = newProject();
npm(["install", "npm@12"], npm12, withFirst([nodes[2]], process.env.PATH));
const newestTools = [join(npm12, "node_modules/.bin"), nodes[2]];

/** Returns the command's path. */
function installGlobally(args, env) {
  const prefix = newPath();
  npm(["install", "--global", "--prefix", prefix, ...args], newProject(), env);
  return join(prefix, "bin/scandeck");
}

const { tarball } = pack();
for (const tools of [[nodes[0]], [nodes[1]], newestTools]) {
  test(`the tarball installs with no scripts on Node.js ${versionOf(tools.at(-1))}`, async (t) => {
    const env = { ...WITHOUT_TOOLCHAIN, ...withFirst(tools, WITHOUT_TOOLCHAIN.PATH) };
    const bin = installGlobally(["--ignore-scripts", "--engine-strict", tarball], env);
    await worksAsInstalled(t, browser, bin, join(tools.at(-1), "node"));
  });
}

test("a git URL builds the package under npm 12, and that works on each Node.js", async (t) => {
  const url = `git+${pathToFileURL(process.cwd())}`;
  const bin = installGlobally(
    ["--install-links", "--allow-git=root", url],
    withFirst(newestTools, process.env.PATH),
  );
  for (const node of nodes) await worksAsInstalled(t, browser, bin, join(node, "node"));
});
