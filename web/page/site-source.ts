// The games of the site that the page lies in.
import { joined } from "../site/bytes.ts";
import {
  CATALOG_PATH,
  type Catalog,
  filePath,
  type Manifest,
  manifestPath,
  packPath,
  type VersionId,
} from "../site/layout.ts";
import { nameOf } from "./address.ts";
import { DownloadError, downloadBytes, downloadJson, parseJson, siteUrl } from "./download.ts";
import type { GameRequest, GameSource, LoadedGame } from "./games.ts";

const NEWLINE = 0x0a;
const GZIP_FIRST_BYTE = 0x1f;
const MANIFEST_FIRST_BYTE = "{".charCodeAt(0);

export class SiteSource implements GameSource {
  /** Another version of it takes only the files that differ, as after a save under `dev`. */
  #last: LoadedGame | undefined;

  catalog(): Promise<Catalog> {
    return downloadJson<Catalog>(siteUrl(CATALOG_PATH), { cache: "no-cache" });
  }

  async game(id: VersionId, request: GameRequest): Promise<LoadedGame> {
    const earlier =
      this.#last && nameOf(this.#last.manifest) === nameOf(id) ? this.#last : undefined;
    const packed = earlier ? undefined : await downloadPack(id, request);
    this.#last = packed ?? (await downloadFiles(id, earlier, request));
    return this.#last;
  }
}

const readFilesOf = (manifest: Manifest) => manifest.files.filter((file) => file.read);
const sizeOf = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);

/** Returns undefined if the site has no such pack. Release 0.1.0 exported none. */
async function downloadPack(
  id: VersionId,
  { signal, onProgress }: GameRequest,
): Promise<LoadedGame | undefined> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let manifest: Manifest | undefined;
  let received = 0;
  let filesStart = 0;
  const onPiece = (piece: Uint8Array<ArrayBuffer>) => {
    if (!manifest) pieces.push(piece);
    if (!manifest && pieces[0]?.[0] === MANIFEST_FIRST_BYTE && piece.includes(NEWLINE)) {
      filesStart = received + piece.indexOf(NEWLINE) + 1;
      manifest = parseJson<Manifest>(joined(pieces).subarray(0, filesStart));
    }
    received += piece.length;
    if (manifest) onProgress((received - filesStart) / (sizeOf(readFilesOf(manifest)) || 1));
  };
  let bytes: Uint8Array;
  try {
    bytes = await downloadBytes(siteUrl(packPath(id)), { signal, onPiece, decode: gunzipIfNeeded });
  } catch (error) {
    // A storage bucket answers 403 for a file that it lacks.
    if (error instanceof DownloadError && [403, 404].includes(error.status)) return undefined;
    throw error;
  }
  // Some hosts answer every unknown path with a page.
  if (!manifest) return undefined;
  const files = new Map<string, Uint8Array>();
  let offset = filesStart;
  for (const { name, size } of readFilesOf(manifest)) {
    files.set(name, bytes.subarray(offset, offset + size));
    offset += size;
  }
  if (offset !== bytes.length) throw new DownloadError("its files came damaged");
  return { manifest, files };
}

/** An export's pack is gzipped on the disk, since a plain file server may compress nothing. */
async function gunzipIfNeeded(body: ReadableStream<Uint8Array<ArrayBuffer>>) {
  const [start, whole] = body.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // `whole` reports a failure
  return value?.[0] === GZIP_FIRST_BYTE
    ? whole.pipeThrough(new DecompressionStream("gzip"))
    : whole;
}

async function downloadFiles(
  id: VersionId,
  earlier: LoadedGame | undefined,
  { signal, onProgress }: GameRequest,
): Promise<LoadedGame> {
  const manifest = await downloadJson<Manifest>(siteUrl(manifestPath(id)), { signal });
  const known = new Map(
    earlier &&
      readFilesOf(earlier.manifest).map((file) => [file.hash, earlier.files.get(file.name)]),
  );
  const wanted = readFilesOf(manifest);
  const total = sizeOf(wanted.filter(({ hash }) => !known.has(hash)));
  let received = 0;
  const onPiece = (piece: Uint8Array) => {
    received += piece.length;
    onProgress(received / total);
  };
  const files = wanted.map(async ({ name, hash, size }) => {
    const bytes =
      known.get(hash) ??
      (await downloadBytes(siteUrl(filePath(hash)), { signal, onPiece }).catch((error) => {
        // Without its status, by which a 404 would mean that the version is missing.
        throw new DownloadError(error.message);
      }));
    if (bytes.length !== size) throw new DownloadError(`${name} came damaged`);
    return [name, bytes] as const;
  });
  return { manifest, files: new Map(await Promise.all(files)) };
}
