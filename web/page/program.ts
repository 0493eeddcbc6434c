// Downloads the light player or the window, each a WebAssembly module and a script, and starts it.
// The scripts are bundles of their own, so that the module's download need not wait for them.
import { downloadBytes } from "./download.ts";
import { type ModuleOptions, type PageParts, RELOAD, type Running } from "./page-parts.ts";

/** The progress bar's share for the module. The rest is the game's. */
const MODULE_SHARE = 0.7;

export async function runPlayer(parts: PageParts): Promise<Running> {
  const [options, { startPlayer }] = await Promise.all([
    downloadModule("player.wasm", PLAYER_WASM_BYTES, parts),
    import("./start-player.js"),
  ]);
  return startPlayer(options, parts);
}

/** Returns undefined if the browser has no WebGL 2. */
export async function runWindow(parts: PageParts): Promise<Running | undefined> {
  const needless = new AbortController();
  const downloads = Promise.all([
    downloadModule("window.wasm", WINDOW_WASM_BYTES, parts, needless.signal),
    downloadBytes("font.ttf"),
    import("./start-window.js"),
  ]);
  // A page's first context is slow to make, so this also takes that wait while the bytes come.
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    downloads.catch(() => {});
    needless.abort();
    return undefined;
  }
  const [options, font, { startWindow }] = await downloads;
  return startWindow(options, font, parts);
}

async function downloadModule(
  file: string,
  sizeBytes: number,
  { games, elements }: PageParts,
  signal?: AbortSignal,
): Promise<ModuleOptions> {
  let received = 0;
  const showProgress = () => {
    elements.progressBar.value =
      (MODULE_SHARE * received) / sizeBytes + (1 - MODULE_SHARE) * games.progress;
  };
  const onPiece = (piece: Uint8Array) => {
    received += piece.length;
    showProgress();
  };
  games.addEventListener("progress", showProgress);
  const wasmBinary = await downloadBytes(file, { onPiece, signal }).finally(() =>
    games.removeEventListener("progress", showProgress),
  );

  const onAbort = (cause: unknown) => elements.fail(`Scandeck has stopped: ${cause}. ${RELOAD}`);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) onAbort(error.message);
  });
  return { wasmBinary, onAbort };
}
