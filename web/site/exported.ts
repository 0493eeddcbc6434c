import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportedCatalogIn } from "./exported-catalog.ts";
import { CATALOG_PATH, type Catalog } from "./layout.ts";

/** The catalog of the site that `export` wrote to this folder; nothing if it holds anything else. */
export function exportedCatalog(folder: string): Catalog | undefined {
  return exportedCatalogIn(() => readFileSync(join(folder, CATALOG_PATH), "utf8"));
}
