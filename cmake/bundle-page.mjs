// Lays out dist/sim/, the simulator's page, and its compressed copy for `serve` and `dev`.
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";

const PAGE = "dist/sim";
const BROTLI = "dist/lib/brotli";

// Latin with its accents, Greek, Cyrillic, and some punctuation. web/window/ui/theme.cpp loads
// ranges that must include these.
/** @type {[number, number][]} */
const LETTER_RANGES = [
  [0x20, 0x7e],
  [0xa0, 0x17f],
  [0x391, 0x3ce],
  [0x401, 0x45f],
];
const SIGNS = "–—‘’“”•…€←↑→↓↗−≈≠≤≥";

/** @param {string} modules The folder of Emscripten's output. */
async function writeFont(modules) {
  const letters = LETTER_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
  );
  const font = await subsetFont(readFileSync(`${modules}/font.ttf`), letters.join("") + SIGNS, {
    targetFormat: "sfnt",
    keepFeatures: [],
    noHinting: true,
    // The licence, which must go with the font.
    preserveNameIds: [13, 14],
  });
  writeFileSync(`${PAGE}/font.ttf`, font);
}

/**
 * Compresses the page and the licences, and reports the size of the download.
 * @param {string} modules The folder of Emscripten's output.
 */
export async function compressPage(modules) {
  // The best quality takes seconds, which a build that links quickly does not want to spend.
  const settings = readFileSync(`${modules}/../CMakeCache.txt`, "utf8");
  const quality = settings.includes("SCANDECK_LINK_OPTIMIZATION:STRING=-O3") ? 11 : 4;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  mkdirSync(BROTLI, { recursive: true });
  const paths = [...readdirSync(PAGE).map((name) => `${PAGE}/${name}`), "dist/licences.txt"];
  const compress = async (/** @type {string} */ path) => {
    const compressed = await promisify(brotliCompress)(readFileSync(path), { params });
    writeFileSync(`${BROTLI}/${basename(path)}.br`, compressed);
  };
  await Promise.all(paths.map(compress));
  const kb = (/** @type {string} */ name) =>
    Math.ceil(statSync(`${BROTLI}/${name}.br`).size / 1000);
  const sizes = ["player.wasm", "window.wasm"].map((name) => `${name} ${kb(name)} KB`);
  console.log(`With Brotli: ${sizes.join(", ")}.`);
}

/** @param {string} modules The folder of Emscripten's output. */
export async function bundlePage(modules) {
  await build({
    entryPoints: { page: "web/page/main.ts", "audio-worklet": "web/page/audio-worklet.ts" },
    outdir: PAGE,
    define: {
      PLAYER_WASM_BYTES: String(statSync(`${modules}/player.wasm`).size),
      WINDOW_WASM_BYTES: String(statSync(`${modules}/window.wasm`).size),
    },
    external: ["./start-player.js", "./start-window.js"],
    bundle: true,
    minify: true,
    // Old enough that a browser without SIMD can still say so.
    target: "es2020",
  });
  await build({
    entryPoints: ["web/page/start-player.ts", "web/page/start-window.ts", "web/page/gif.ts"],
    outdir: PAGE,
    alias: {
      "scandeck:player": `./${modules}/player.cjs`,
      "scandeck:window": `./${modules}/window.cjs`,
    },
    loader: { ".html": "text" },
    external: ["./gif.js"],
    target: "safari16.4",
    bundle: true,
    minify: true,
    format: "esm",
  });
  await build({
    entryPoints: ["web/page/page.css"],
    outdir: PAGE,
    // The oldest with SIMD. It has no nested rules.
    target: "safari16.4",
    bundle: true,
    minify: true,
  });
  for (const name of ["index.html", "icon.svg"]) cpSync(`web/page/${name}`, `${PAGE}/${name}`);
  for (const name of ["player.wasm", "window.wasm"])
    cpSync(`${modules}/${name}`, `${PAGE}/${name}`);
  await writeFont(modules);
}
