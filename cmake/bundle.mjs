// Lays out dist/ from the WebAssembly build, the TypeScript and the games.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";
import { bundleGames } from "./bundle-games.mjs";
import { bundlePage } from "./bundle-page.mjs";
import { provideSqliteAddon } from "./sqlite-addon.mjs";

const modules = "build/wasm/web";

/** @type {import("esbuild").BuildOptions} */
const forNode = {
  alias: {
    "scandeck:core": `./${modules}/core.cjs`,
    // Commander needs it only for commands that are programs of their own, and it is slow to load.
    "node:child_process": "./cmake/nothing.mjs",
  },
  loader: { ".css": "text" },
  bundle: true,
  // Commander is bundled, since finding it would take longer than a short run does.
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
  platform: "node",
  target: "node20",
  format: "cjs",
};

/** @param {string} file */
function keepBytecode(file) {
  // Every function now, and not when it is first called. V8 checks that its flags are as they were.
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(file, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(`${file}.bytecode`, script.createCachedData());
}

async function bundleCommand() {
  await build({
    ...forNode,
    entryPoints: ["web/node/cli.ts"],
    outfile: "dist/lib/cli.js",
    // For launch.ts to call.
    banner: { js: "(function (require, __dirname) {" },
    footer: { js: "})" },
  });
  keepBytecode("dist/lib/cli.js");
  await build({
    ...forNode,
    entryPoints: ["web/node/launch.ts"],
    outfile: "dist/bin/scandeck",
    banner: { js: "#!/usr/bin/env node" },
  });
  await build({
    ...forNode,
    entryPoints: ["web/node/library/*-worker.ts", "web/node/site/index-bundled.ts"],
    entryNames: "[name]",
    outdir: "dist/lib",
  });
  chmodSync("dist/bin/scandeck", 0o755);
  // Node.js starts a CommonJS program sooner than an ES module.
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  cpSync(`${modules}/core.wasm`, "dist/lib/core.wasm");
}

provideSqliteAddon();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/sim", { recursive: true });
await bundleCommand();
await bundlePage(modules);
await bundleGames();
cpSync("build/wasm/licences.txt", "dist/licences.txt");
cpSync("games/starter", "dist/starter", { recursive: true });
