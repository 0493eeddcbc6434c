// Files on their way to the server, and from it.
import { type Zippable, zipSync } from "fflate";
import { draftPath, type NamedCheckpoint, SAVE_ENTRY, type Save } from "../../site/draft-api.ts";
import { type Blobs, type Content, hashesIn, hashOf } from "../store/content.ts";
import type { Api } from "./api.ts";

const MAX_COMPRESSED_BYTES = 2 ** 18;
const DOWNLOADS_AT_ONCE = 3;

export const encoded = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

/** Large files are not compressed: most are already, and the page would stall. */
export function zipOf(files: Iterable<[string, Uint8Array]>): Uint8Array {
  const zippable: Zippable = {};
  let roomBytes = MAX_COMPRESSED_BYTES;
  for (const [name, bytes] of files) {
    const compress = bytes.length <= roomBytes;
    if (compress) roomBytes -= bytes.length;
    zippable[name] = [bytes, { level: compress ? 1 : 0 }];
  }
  return zipSync(zippable);
}

export function uploadOf(listing: Save | NamedCheckpoint, blobs: Blobs): Uint8Array {
  return zipOf([[SAVE_ENTRY, encoded(listing)], ...blobs]);
}

/** The files of `content` that `known` lacks. */
export async function downloadFiles(
  api: Api,
  id: string,
  content: Content,
  known: Content,
): Promise<Blobs> {
  const sizes = new Map(Object.values(content.files).map(({ hash, size }) => [hash, size]));
  for (const hash of hashesIn(known)) sizes.delete(hash);
  const [waiting, blobs]: [[string, number][], Blobs] = [[...sizes], new Map()];
  const downloadInTurn = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [hash, size] = next;
      const bytes = await api.download(`${draftPath(id)}/files/${hash}`, size);
      if (hashOf(bytes) !== hash) throw new Error("a file came damaged from the server");
      blobs.set(hash, bytes);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn)).finally(() =>
    waiting.splice(0),
  );
  return blobs;
}
