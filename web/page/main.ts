// Starts the window and joins it to the browser.
import createShell from "scandeck:window";
import { filePath } from "../site.ts";
import { embedded } from "./address.ts";
import { Speaker } from "./audio.ts";
import { copyText, fitCanvas, recall, remember, setFullScreen } from "./browser.ts";
import { alertLine, canvas, fail, progressBar, statusLine } from "./dom.ts";
import { DownloadError, downloadBytes, siteUrl } from "./download.ts";
import { focusField, placeFields } from "./fields.ts";
import { listenToGamepads } from "./gamepads.ts";
import { Games } from "./games.ts";
import { listenToKeyboard, listenToPointer, listenToWheel } from "./input.ts";
import { listGames } from "./links.ts";
import { followSaves } from "./saves.ts";
import { listenToDrops, savingFor } from "./saving.ts";
import { Scores } from "./scores.ts";
import type { Page, Shell } from "./shell.ts";

const NEWER_BROWSER = "A current Chrome, Edge, Firefox or Safari has it.";
const RELOAD = "Reload the page to try again.";

function hasSimd(): boolean {
  // A module with one function type, which takes a 128-bit vector.
  const module = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);
  return typeof WebAssembly === "object" && WebAssembly.validate(module);
}

function connect(shell: Shell, games: Games): Page {
  const pollGamepads = listenToGamepads(shell);
  const onFrame = (nowMs: number) => {
    pollGamepads();
    if (shell.frame(nowMs)) requestAnimationFrame(onFrame);
  };
  const writeTo = (line: HTMLElement) => (text: string) => {
    if (document.body.className === "running") line.textContent = text;
  };
  return {
    embedded,
    touch: matchMedia("(pointer: coarse)").matches,
    canGoFullScreen: document.fullscreenEnabled === true,
    speaker: new Speaker(),
    scores: new Scores(shell, games),
    requestFrame: () => requestAnimationFrame(onFrame),
    setFullScreen,
    setCursor: (cursor) => canvas.style.setProperty("cursor", cursor),
    copyText,
    recall,
    remember,
    pickGame: (name) => {
      canvas.focus();
      queueMicrotask(() => games.pick(name));
    },
    download: async (hash, ticket) => {
      const bytes = await downloadBytes(siteUrl(filePath(hash))).catch(() => undefined);
      shell.finishDownload(ticket, bytes);
    },
    ...savingFor(shell),
    showStatus: writeTo(statusLine),
    showAlert: writeTo(alertLine),
    listGames: (matches) => listGames(games, matches),
    placeFields: (fields) => placeFields(shell, fields),
    focusField,
  };
}

async function main(): Promise<void> {
  if (!hasSimd()) return fail(`Scandeck needs WebAssembly with SIMD. ${NEWER_BROWSER}`);
  if (location.protocol === "file:") {
    return fail("A browser will not run Scandeck from the disk. Put this site on a web server.");
  }
  const onBytes = (count: number) => {
    progressBar.value += count / WINDOW_WASM_BYTES;
  };
  const [wasmBinary, font] = await Promise.all([
    downloadBytes("window.wasm", { onBytes }),
    downloadBytes("font.ttf"),
  ]);
  document.fonts.add(new FontFace("Scandeck Mono", font));
  const onAbort = (cause: unknown) => fail(`Scandeck has stopped: ${cause}. ${RELOAD}`);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) onAbort(error.message);
  });
  const shell = (await createShell({ wasmBinary, onAbort })) as Shell;

  const games = new Games(shell);
  if (!shell.start(connect(shell, games), font)) {
    return fail(`Scandeck needs WebGL 2, which is missing or turned off here. ${NEWER_BROWSER}`);
  }
  document.body.className = "running";
  fitCanvas(shell);
  listenToKeyboard(shell);
  listenToPointer(shell);
  listenToDrops(shell);
  // In an iframe the wheel is left to the page around it, and so is the focus until a click.
  if (!embedded) listenToWheel(shell);
  if (window === parent) canvas.focus();
  const followVisibility = () => shell.setHidden(document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  canvas.addEventListener("webglcontextlost", () => {
    document.removeEventListener("visibilitychange", followVisibility);
    shell.setHidden(true);
    fail(`The browser has taken its graphics away from this page. ${RELOAD}`);
  });
  // For tests, and for the curious.
  Object.assign(window, { scandeck: shell });
  await games.start();
  if (games.catalog.server === "dev") followSaves(shell, games);
}

main().catch((error) => {
  const downloading = error instanceof DownloadError;
  fail(
    `Scandeck could not ${downloading ? "be downloaded" : "start"}: ${error.message}. ${RELOAD}`,
  );
});
