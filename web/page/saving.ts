// Downloads that the page makes itself, and traces that are dropped on it.
import type { ClipPicture, Page, Shell } from "./shell.ts";

const [WIDTH, HEIGHT] = [640, 480];
const DOWNLOAD_LIFETIME_MS = 60_000;

function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

function savePng(name: string, rgba: Uint8Array<ArrayBuffer>): void {
  const sheet = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const picture = new ImageData(new Uint8ClampedArray(rgba.buffer), WIDTH, HEIGHT);
  sheet.getContext("2d")?.putImageData(picture, 0, 0);
  sheet.toBlob((png) => png && saveFile(name, png));
}

async function saveGif(shell: Shell, name: string, pictures: ClipPicture[], play: number) {
  const { GifWriter } = await import("./gif.js");
  const writer = new GifWriter(WIDTH, HEIGHT);
  for (const [done, { position, durationMs }] of pictures.entries()) {
    const rgba = shell.clipPicture(play, position);
    if (!rgba) return;
    shell.showMessage(`Making the GIF… ${Math.round((100 * done) / pictures.length)}%`);
    writer.add(rgba, durationMs);
    await new Promise((goOn) => setTimeout(goOn));
  }
  shell.showMessage("");
  saveFile(name, writer.finish());
}

export function savingFor(shell: Shell): Pick<Page, "saveFile" | "savePng" | "saveGif"> {
  return {
    saveFile,
    savePng,
    saveGif: (name, pictures, returnPosition, play) =>
      saveGif(shell, name, pictures, play)
        .catch((error) => shell.showMessage(`The GIF could not be made: ${error.message}`))
        .finally(() => shell.endClip(play, returnPosition)),
  };
}

export function listenToDrops(shell: Shell): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    try {
      // One byte past the limit is enough to be refused.
      const bytes = await file.slice(0, shell.maxTraceBytes + 1).arrayBuffer();
      shell.dropTrace(file.name, new Uint8Array(bytes));
    } catch {
      shell.showMessage(`${file.name}: this cannot be read as a file.`);
    }
  });
}
