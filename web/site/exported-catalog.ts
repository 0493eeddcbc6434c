import type { Catalog } from "./layout.ts";

/** The catalog that `read` gives, if it is one that `export` wrote. */
export function exportedCatalogIn(read: () => string | undefined): Catalog | undefined {
  try {
    const catalog: Catalog = JSON.parse(read() ?? "");
    return catalog.server === "static" ? catalog : undefined;
  } catch {
    return undefined;
  }
}
