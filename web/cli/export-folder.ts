// The folder that `export` writes. Exporting again replaces only what the last export wrote there,
// and only if it is still as it was written.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CALL_AT_FAULT, Failure, onFile } from "../host/failure.ts";
import type { Files } from "../host/files.ts";
import { exportedCatalog } from "../site/exported.ts";
import { isFrontDoor } from "../site/front-door.ts";
import { sha256 } from "../site/hash.ts";
import { CATALOG_PATH, type Catalog, type Manifest, manifestPath } from "../site/layout.ts";
import { isDotFile } from "../site/names.ts";
import { FRONT_DOOR_PATH, pathsOf } from "../site/static-site.ts";
import { Drafts } from "./drafts.ts";

/** The hash of each file as it was written, by its path. */
const RECORD_PATH = ".scandeck-export.json";
/** What the site works with in any form. */
const AUTHORS_TO_CHANGE = /^(?!sim\/|workshop\/).*(\.html|\.gitattributes|\.nojekyll)$/;
/** What has no use to anyone once changed, as by git's line ends. */
const NAMED_BY_HASH = /^files\/[0-9a-f]{64}$/;
/** An earlier export may be anybody's, so its lists cannot remove just any path. */
const REMOVABLE = /^(files\/\w+|(sim|workshop|games(\/[\w-]+){1,2})\/[\w-]+(\.\w+)+)$/;

export class ExportFolder {
  /** Of the earlier export. */
  readonly manifests: Manifest[] = [];
  private readonly catalog?: Catalog;
  private readonly record?: Map<string, unknown>;

  /** Fails if the folder is neither new, empty nor an earlier export. */
  constructor(private readonly out: string) {
    if (!existsSync(out)) return;
    if (onFile(CALL_AT_FAULT, out, "export into it", () => readdirSync(out)).every(isDotFile))
      return;
    const readJson = (path: string) => JSON.parse(this.read(path)?.toString() ?? "");
    try {
      this.catalog = exportedCatalog(out);
      this.manifests = this.catalog?.games.map((game) => readJson(manifestPath(game))) ?? [];
      if (this.read(RECORD_PATH)) this.record = new Map(Object.entries(readJson(RECORD_PATH)));
      if (this.catalog) return;
    } catch {
      // Whatever this is, it is not ours to write over.
    }
    const advice = "name the site's folder first, and then the games'";
    const message = `this folder is neither empty nor an earlier export; ${advice}`;
    throw new Failure(CALL_AT_FAULT, out, message);
  }

  /** Returns the paths that it left as their author has changed them. */
  async write(site: Files): Promise<string[]> {
    const hashes = new Map([...site].map(([path, bytes]) => [path, sha256(bytes)]));
    const outdated = [...site].filter(([path, bytes]) => !this.read(path)?.equals(bytes));
    const kept = outdated.map(([path]) => path).filter((path) => this.isAuthors(path));
    const inTheWay = kept.find((path) => !AUTHORS_TO_CHANGE.test(path));
    if (inTheWay) {
      const message = "this is not as the last export wrote it, and must be replaced; move it away";
      throw new Failure(CALL_AT_FAULT, join(this.out, inTheWay), message);
    }
    const stale = [...(this.record?.keys() ?? this.manifests.flatMap(pathsOf))].filter(
      (path) => REMOVABLE.test(path) && !site.has(path) && !this.isAuthors(path),
    );

    const record = `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`;
    await Drafts.commit((drafts) => {
      for (const [path, content] of [...outdated, [RECORD_PATH, record] as const]) {
        if (kept.includes(path)) continue;
        const file = join(this.out, path);
        drafts.makeFoldersFor(file);
        drafts.write(file, content);
      }
    });
    for (const path of stale) rmSync(join(this.out, path), { force: true });
    return kept;
  }

  /** Whether the file there is one that somebody has added or changed. */
  private isAuthors(path: string): boolean {
    const bytes = this.read(path);
    if (!bytes || NAMED_BY_HASH.test(path) || path === CATALOG_PATH) return false;
    if (this.record) return this.record.get(path) !== sha256(bytes);
    if (!this.catalog || isDotFile(path)) return true;
    // Release 0.1.0 kept no record, and wrote no page for an author.
    if (path === FRONT_DOOR_PATH) return !isFrontDoor(bytes.toString(), this.catalog);
    return /^games\/[^/]+\/index\.html$/.test(path);
  }

  private read(path: string): Buffer | undefined {
    const file = join(this.out, path);
    if (!existsSync(file)) return undefined;
    return onFile(CALL_AT_FAULT, file, "read it", () => readFileSync(file));
  }
}
