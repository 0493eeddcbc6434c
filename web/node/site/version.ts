// Turns a game's files into one version of a site.
import type { Manifest, VersionId } from "../../site.ts";
import { type Core, using } from "../core.ts";
import { type Files, toFolder } from "../game-folder.ts";
import type { Diagnostic, GameReport } from "../reports.ts";
import { sha256 } from "./hash.ts";
import { type Audition, audition } from "./thumbnail.ts";

export interface Version {
  manifest: Manifest;
  /** By hash, with the thumbnail. */
  files: Files;
}

export interface TriedVersion extends Version {
  /** Why the game does not load and play its first frame. */
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

// Every visitor downloads every title.
const MAX_TITLE_CHARACTERS = 80;
const MAX_TEXT_CHARACTERS = 2000;

/** Runs the game's Lua, unless told not to `play`. `files` may hold its sources too. */
export function makeVersion(
  core: Core,
  id: VersionId,
  files: Files,
  { play } = { play: true },
): TriedVersion {
  const loaderFiles = new Map([...files].filter(([name]) => core.loaderMayRead(name)));
  const [game, { thumbnail, errors, warnings }] = using(
    toFolder(core, loaderFiles),
    (folder): [GameReport, Audition] => [
      JSON.parse(core.describeGame(folder)),
      play ? audition(core, folder, files) : { thumbnail: undefined, errors: [], warnings: [] },
    ],
  );
  const byHash: Files = new Map();
  const store = (bytes: Uint8Array): string => {
    const hash = sha256(bytes);
    byHash.set(hash, bytes);
    return hash;
  };
  // The page must see all that the loader saw to give the same errors.
  const read = new Set(game.errors.length > 0 ? loaderFiles.keys() : game.files_read);
  const manifest: Manifest = {
    ...id,
    title: shortened(game.title, MAX_TITLE_CHARACTERS) || id.project,
    description: shortened(game.description, MAX_TEXT_CHARACTERS),
    controls: shortened(game.controls, MAX_TEXT_CHARACTERS),
    hash: game.hash,
    thumbnail: thumbnail ? store(thumbnail) : null,
    files: [...files]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, bytes]) => ({
        name,
        size: bytes.length,
        hash: store(bytes),
        read: read.has(name),
      })),
  };
  return { manifest, files: byHash, errors, warnings };
}

function shortened(text: string, limit: number): string {
  const characters = [...text.slice(0, 2 * limit + 2)];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : text;
}
