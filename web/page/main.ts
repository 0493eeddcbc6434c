// Downloads the window's module, starts it, and opens the game that the address names.
import createModule from "scandeck:window";
import { connectWindow } from "./connect.ts";
import { followSaves } from "./dev-saves.ts";
import { Elements } from "./dom.ts";
import { DownloadError, downloadBytes } from "./download.ts";

const NEWER_BROWSER = "A current Chrome, Edge, Firefox or Safari has it.";
const RELOAD = "Reload the page to try again.";

function hasSimd(): boolean {
  // A module with one function type, which takes a 128-bit vector.
  const module = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);
  return typeof WebAssembly === "object" && WebAssembly.validate(module);
}

async function loadModule(elements: Elements) {
  const onBytes = (count: number) => {
    elements.progressBar.value += count / WINDOW_WASM_BYTES;
  };
  const [wasmBinary, font] = await Promise.all([
    downloadBytes("window.wasm", { onBytes }),
    downloadBytes("font.ttf"),
  ]);
  document.fonts.add(new FontFace("Scandeck Mono", font));
  const onAbort = (cause: unknown) => elements.fail(`Scandeck has stopped: ${cause}. ${RELOAD}`);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) onAbort(error.message);
  });
  return { module: await createModule({ wasmBinary, onAbort }), font };
}

async function main(elements: Elements): Promise<void> {
  if (!hasSimd()) return elements.fail(`Scandeck needs WebAssembly with SIMD. ${NEWER_BROWSER}`);
  if (location.protocol === "file:") {
    return elements.fail(
      "A browser will not run Scandeck from the disk. Put this site on a web server.",
    );
  }
  const { module, font } = await loadModule(elements);
  const connected = connectWindow(module, font, elements);
  if (!connected) {
    return elements.fail(
      `Scandeck needs WebGL 2, which is missing or turned off here. ${NEWER_BROWSER}`,
    );
  }
  const { simulator, games } = connected;
  const followVisibility = () => simulator.setHidden(document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  elements.canvas.addEventListener("webglcontextlost", () => {
    document.removeEventListener("visibilitychange", followVisibility);
    simulator.setHidden(true);
    elements.fail(`The browser has taken its graphics away from this page. ${RELOAD}`);
  });
  // For tests, and for the browser's console.
  Object.assign(window, { scandeck: simulator });
  await games.start();
  if (games.catalog.server === "dev") followSaves(simulator, games);
}

function start(elements: Elements): void {
  main(elements).catch((error) => {
    const step = error instanceof DownloadError ? "be downloaded" : "start";
    elements.fail(`Scandeck could not ${step}: ${error.message}. ${RELOAD}`);
  });
}

start(new Elements());
