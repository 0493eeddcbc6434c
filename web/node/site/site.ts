import type { Catalog, Manifest, VersionId } from "../../site.ts";

/** What stands behind the layout of `web/site.ts`. */
export interface Site {
  catalog(): Catalog;
  manifest(id: VersionId): Manifest | undefined;
  file(hash: string): Uint8Array | undefined;
}
