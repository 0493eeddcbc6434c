// Lays out dist/sim/, the simulator's page, and reports the size of its download.
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";

const PAGE = "dist/sim";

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

function reportSize() {
  const bytes = readdirSync(PAGE)
    .map((name) => gzipSync(readFileSync(`${PAGE}/${name}`), { level: 9 }).length)
    .reduce((sum, size) => sum + size);
  console.log(`The page is ${Math.ceil(bytes / 1000)} KB gzipped.`);
}

/** @param {string} modules The folder of Emscripten's output. */
export async function bundlePage(modules) {
  await build({
    entryPoints: { page: "web/page/main.ts", "audio-worklet": "web/page/audio-worklet.ts" },
    outdir: PAGE,
    alias: { "scandeck:window": `./${modules}/window.cjs` },
    define: { WINDOW_WASM_BYTES: String(statSync(`${modules}/window.wasm`).size) },
    external: ["./gif.js"],
    bundle: true,
    minify: true,
    // Old enough that a browser without SIMD can still say so.
    target: "es2020",
  });
  await build({
    entryPoints: ["web/page/gif.ts"],
    outdir: PAGE,
    bundle: true,
    minify: true,
    format: "esm",
  });
  for (const name of ["index.html", "page.css", "icon.svg"]) {
    cpSync(`web/page/${name}`, `${PAGE}/${name}`);
  }
  cpSync(`${modules}/window.wasm`, `${PAGE}/window.wasm`);
  await writeFont(modules);
  reportSize();
}
