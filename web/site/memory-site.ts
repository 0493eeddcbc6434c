import { type Catalog, manifestPath } from "./layout.ts";
import { catalogEntryOf, type Site } from "./site.ts";
import type { Version } from "./version.ts";

/** A site of a few games, one version each. */
export function memorySite(server: Catalog["server"], versions: Version[], workshop = false): Site {
  const manifests = new Map(versions.map(({ manifest }) => [manifestPath(manifest), manifest]));
  const files = new Map(versions.flatMap((version) => [...version.files]));
  const catalog = {
    server,
    ...(workshop && { workshop }),
    games: versions.map(({ manifest }) => catalogEntryOf(manifest)),
  };
  return {
    catalog: () => catalog,
    manifest: (id) => manifests.get(manifestPath(id)),
    file: (hash) => files.get(hash),
  };
}
