// Lays out dist/ from the WebAssembly build, the TypeScript and the games.
import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const modules = "build/wasm/web";

async function bundleCommand() {
  await build({
    entryPoints: ["web/node/cli.ts"],
    outfile: "dist/bin/scandeck",
    banner: { js: "#!/usr/bin/env node" },
    alias: { "scandeck:core": `./${modules}/core.cjs` },
    bundle: true,
    packages: "external",
    platform: "node",
    target: "node20",
    format: "cjs",
  });
  chmodSync("dist/bin/scandeck", 0o755);
  // Node.js starts a CommonJS program sooner than an ES module.
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  cpSync(`${modules}/core.wasm`, "dist/lib/core.wasm");
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/sim", { recursive: true });
await bundleCommand();
for (const author of readdirSync("games").filter((name) => !["studio", "starter"].includes(name))) {
  cpSync(`games/${author}`, `dist/games/${author}`, { recursive: true });
}
cpSync("games/starter", "dist/starter", { recursive: true });
