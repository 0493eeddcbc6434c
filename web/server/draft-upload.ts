// Reads the zip that a save arrives in. A draft may be any folder, since it need not work yet.
import { unzipSync } from "fflate";
import { grouped } from "../host/wording.ts";
import {
  MAX_DRAFT_BYTES,
  MAX_DRAFT_FILES,
  type NamedCheckpoint,
  SAVE_ENTRY,
  type Save,
} from "../site/draft-api.ts";
import { sha256 } from "../site/hash.ts";
import { parseOrigin } from "../site/origin.ts";
import type { Blobs, Content, FileEntry } from "../workshop/store/content.ts";

export interface Upload<Listing> {
  listing: Listing;
  blobs: Blobs;
}

export const MAX_LISTING_BYTES = 2 * 2 ** 20;
const MAX_TEXT_CHARACTERS = 1024;

export const isId = (id: unknown): id is string =>
  typeof id === "string" && /^[0-9a-f]{32}$/.test(id);
const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
const isText = (text: unknown) => typeof text === "string" && text.length <= MAX_TEXT_CHARACTERS;
const TOO_LARGE = `a draft holds at most ${MAX_DRAFT_BYTES / 2 ** 20} MiB in ${grouped(MAX_DRAFT_FILES)} files`;

function check(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

export function readUpload<Listing>(
  zip: Uint8Array,
  read: (given: Listing) => Listing,
): Upload<Listing> | { problem: string } {
  try {
    const { [SAVE_ENTRY]: listing, ...files } = inflate(zip);
    check(listing, `the zip has no ${SAVE_ENTRY}`);
    for (const [hash, bytes] of Object.entries(files)) {
      check(sha256(bytes) === hash, "a file of the zip is not named by its hash");
    }
    return {
      listing: read(JSON.parse(new TextDecoder().decode(listing))),
      blobs: new Map(Object.entries(files)),
    };
  } catch (error) {
    return { problem: `cannot take this save: ${(error as Error).message}` };
  }
}

/** Each size is checked before its file is inflated. */
function inflate(zip: Uint8Array): Record<string, Uint8Array> {
  let [entries, bytes] = [0, 0];
  return unzipSync(zip, {
    filter: ({ name, size, originalSize }) => {
      const most = Math.max(size, originalSize);
      bytes += most;
      check(name !== SAVE_ENTRY || most <= MAX_LISTING_BYTES, TOO_LARGE);
      check(
        entries++ <= MAX_DRAFT_FILES && bytes <= MAX_DRAFT_BYTES + MAX_LISTING_BYTES,
        TOO_LARGE,
      );
      return true;
    },
  });
}

export function checkedCheckpoint({ label, timeMs, content }: NamedCheckpoint): NamedCheckpoint {
  check(isText(label) && isCount(timeMs), 'a checkpoint has a "label" and a "timeMs"');
  return { label, timeMs, content: readContent(content) };
}

export function checkedSave(given: Save): Save {
  const { base, deleted, sender, id } = given;
  check(isCount(base), '"base" is the revision that it builds on, or 0');
  check(typeof deleted === "boolean", '"deleted" is true or false');
  check(isId(sender) && isId(id), '"sender" and "id" are 32 hexadecimal digits');
  const { author, project = "", version } = parseOrigin(JSON.stringify(given.clonedFrom)) ?? {};
  const clonedFrom = author && version ? { author, project, version } : null;
  return { base, deleted, sender, id, clonedFrom, content: readContent(given.content) };
}

function readContent(content: Content | undefined): Content {
  check(content?.files && isText(content.name), '"content" has a "name" and "files"');
  const files = Object.entries(content.files).map(([path, entry]): [string, FileEntry] => {
    const { hash, size } = entry ?? {};
    const isFile = typeof hash === "string" && /^[0-9a-f]{64}$/.test(hash) && isCount(size);
    check(path && isText(path) && isFile, 'each file has a path, a "hash" and a "size"');
    return [path, { hash, size }];
  });
  const bytes = files.reduce((sum, [, { size }]) => sum + size, 0);
  check(files.length <= MAX_DRAFT_FILES && bytes <= MAX_DRAFT_BYTES, TOO_LARGE);
  return { name: content.name, files: Object.fromEntries(files) };
}
