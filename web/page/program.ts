// Downloads one of the page's two WebAssembly modules, and shows how far it and the game have come.
import type { Elements } from "./dom.ts";
import { downloadBytes } from "./download.ts";
import type { Games } from "./games.ts";

export const RELOAD = "Reload the page to try again.";
/** The progress bar's share for the program. The rest is the game's. */
const PROGRAM_SHARE = 0.7;

export interface Program<Module> {
  file: string;
  sizeBytes: number;
  create(options: object): Promise<Module>;
}

export async function loadProgram<Module>(
  { file, sizeBytes, create }: Program<Module>,
  games: Games,
  elements: Elements,
): Promise<Module> {
  let received = 0;
  const showProgress = () => {
    elements.progressBar.value =
      (PROGRAM_SHARE * received) / sizeBytes + (1 - PROGRAM_SHARE) * games.progress;
  };
  const onPiece = (piece: Uint8Array) => {
    received += piece.length;
    showProgress();
  };
  games.addEventListener("progress", showProgress);
  const wasmBinary = await downloadBytes(file, { onPiece });
  games.removeEventListener("progress", showProgress);

  const onAbort = (cause: unknown) => elements.fail(`Scandeck has stopped: ${cause}. ${RELOAD}`);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) onAbort(error.message);
  });
  return create({ wasmBinary, onAbort });
}
