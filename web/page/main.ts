// Starts the window or the light player, and opens the game that the address names.
import { askedSurface } from "./address.ts";
import { Speaker } from "./audio.ts";
import { followSaves } from "./dev-saves.ts";
import { Elements } from "./dom.ts";
import { DownloadError } from "./download.ts";
import { editorAround } from "./editor-link.ts";
import { Games } from "./games.ts";
import { followNewVersions } from "./new-versions.ts";
import { Notices } from "./notices.ts";
import { type PageParts, RELOAD, type Running } from "./page-parts.ts";
import { runPlayer, runWindow } from "./program.ts";
import { SiteSource } from "./site-source.ts";

const NEWER_BROWSER = "A current Chrome, Edge, Firefox or Safari has it.";

function hasSimd(): boolean {
  // A module with one function type, which takes a 128-bit vector.
  const module = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);
  return typeof WebAssembly === "object" && WebAssembly.validate(module);
}

async function startSurface(parts: PageParts): Promise<Running> {
  const surface = askedSurface() ?? (matchMedia("(pointer: coarse)").matches ? "light" : "window");
  if (surface !== "window") return runPlayer(parts);
  const running = await runWindow(parts);
  if (running) return running;
  parts.notices.set("webgl", {
    text: "The code and the inspector need WebGL 2, which is off here.",
  });
  return runPlayer(parts);
}

async function main(elements: Elements): Promise<void> {
  if (!hasSimd()) return elements.fail(`Scandeck needs WebAssembly with SIMD. ${NEWER_BROWSER}`);
  if (location.protocol === "file:") {
    return elements.fail(
      "A browser will not run Scandeck from the disk. Put this site on a web server.",
    );
  }
  document.documentElement.classList.toggle("top-level", window === parent);
  const games = new Games(new SiteSource());
  const notices = new Notices(elements.noticeLine);
  const editor = editorAround();
  const opened = editor ? undefined : games.start();
  const running = await startSurface({ elements, games, notices, speaker: new Speaker(notices) });
  // For tests, and for the browser's console.
  Object.assign(window, { scandeck: running.console });
  if (editor) return editor.connect(running.view, running.inspector);
  games.showIn(running.view);
  await opened;
  if (games.catalog.server === "dev") followSaves(running, games);
  else followNewVersions(games, notices);
}

function start(elements: Elements): void {
  main(elements).catch((error) => {
    const step = error instanceof DownloadError ? "be downloaded" : "start";
    elements.fail(`Scandeck could not ${step}: ${error.message}. ${RELOAD}`);
  });
}

start(new Elements());
