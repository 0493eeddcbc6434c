// Turns a game's files into one version of a site.
import { createHash } from "node:crypto";
import type { Folder } from "../../host/core.ts";
import type { Manifest, VersionId } from "../../site.ts";
import { type Core, using } from "../core.ts";
import { type Files, toFolder } from "../game-folder.ts";
import type { GameReport } from "../reports.ts";

export interface Version {
  manifest: Manifest;
  /** By hash, with the thumbnail. */
  files: Files;
}

const THUMBNAIL_FRAME = 120;
const THUMBNAIL_REDUCTION = 4;

export function makeVersion(core: Core, id: VersionId, files: Files): Version {
  const { game, thumbnail } = using(toFolder(core, files), (folder) => ({
    game: JSON.parse(core.describeGame(folder)) as GameReport,
    thumbnail: takeThumbnail(core, folder),
  }));
  const byHash: Files = new Map();
  const store = (bytes: Uint8Array): string => {
    const hash = createHash("sha256").update(bytes).digest("hex");
    byHash.set(hash, bytes);
    return hash;
  };
  // The page must see all that the loader saw to give the same errors.
  const isRead = (name: string) => game.errors.length > 0 || game.files_read.includes(name);
  const manifest: Manifest = {
    ...id,
    title: game.title || id.project,
    description: game.description,
    controls: game.controls,
    hash: game.hash,
    thumbnail: thumbnail ? store(thumbnail) : null,
    files: [...files]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, bytes]) => ({
        name,
        size: bytes.length,
        hash: store(bytes),
        read: isRead(name),
      })),
  };
  return { manifest, files: byHash };
}

function takeThumbnail(core: Core, folder: Folder): Uint8Array | undefined {
  return using(core.noInput(THUMBNAIL_FRAME), (input) =>
    using(new core.Run(folder, input), (run) => {
      run.advance(THUMBNAIL_FRAME);
      return run.png(false, THUMBNAIL_REDUCTION);
    }),
  );
}
