import type { Files } from "../host/files.ts";
import type {
  Catalog,
  CatalogEntry,
  Manifest,
  ManifestFile,
  ScoreEntry,
  VersionId,
} from "./layout.ts";

export type GameId = Omit<VersionId, "version">;

/** What a library remembers of a version's game. */
export interface History {
  /** Newest first. */
  versions: { version: number; published: string }[];
  scores: ScoreEntry[];
}

/** What stands behind the layout of layout.ts. */
export interface Site {
  /** It is encoded and compressed again only when this returns another object. */
  catalog(): Catalog;
  manifest(id: VersionId): Manifest | undefined;
  file(hash: string): Uint8Array | undefined;
  history?(id: VersionId): History;
}

/** Leaves out whatever else `game` has. */
export function catalogEntryOf(game: CatalogEntry): CatalogEntry {
  const { author, project, version, title, thumbnail } = game;
  return { author, project, version, title, thumbnail };
}

export function latestOf(catalog: Catalog, { author, project }: GameId): VersionId | undefined {
  return catalog.games.find((game) => game.author === author && game.project === project);
}

export function filesOf(site: Site, files: ManifestFile[]): Files {
  return new Map(
    files.map(({ name, hash }) => {
      const bytes = site.file(hash);
      if (!bytes) throw new Error(`the site has no file ${hash}`);
      return [name, bytes];
    }),
  );
}

/** Of its files and its thumbnail. */
export function hashesOf({ files, thumbnail }: Manifest): string[] {
  return [...files.map(({ hash }) => hash), ...(thumbnail ? [thumbnail] : [])];
}

export function haveSameFiles(a: Manifest, b: Manifest): boolean {
  const listing = ({ files }: Manifest) => JSON.stringify(files.map((f) => [f.name, f.hash]));
  return listing(a) === listing(b);
}
