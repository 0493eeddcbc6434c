import type { Catalog, CatalogEntry } from "../site/layout.ts";
import { BUNDLED_AUTHORS } from "../site/names.ts";
import { catalogEntryOf } from "../site/site.ts";
import type { Database } from "./database.ts";

interface Listed {
  id: number;
  /** The bundled games come first, and then all goes by name. */
  order: string;
  entry: CatalogEntry;
}

/** The function returns the same object until this process, or another, changes a game. */
export function followCatalog(database: Database): () => Catalog {
  let seenRevision = 0;
  let listed: Listed[] = [];
  let catalog: Catalog = { server: "library", games: [] };
  return () => {
    const changes = database.rows<
      CatalogEntry & { id: number; taken_down: number; revision: number }
    >("SELECT *, latest_published AS published FROM games WHERE revision > ? ORDER BY revision", [
      seenRevision,
    ]);
    if (changes.length === 0) return catalog;

    const changed = new Set(changes.map(({ id }) => id));
    listed = listed.filter(({ id }) => !changed.has(id));
    for (const game of changes) {
      const { id, author, project } = game;
      const isBundled = BUNDLED_AUTHORS.includes(author);
      const order = [isBundled ? 0 : 1, author, project].join(" ");
      // A bundled game's date would only say when the server was installed.
      const entry = { ...catalogEntryOf(game), ...(!isBundled && { published: game.published }) };
      if (!game.taken_down && game.version > 0) listed.push({ id, order, entry });
      seenRevision = game.revision;
    }
    listed.sort((a, b) => (a.order < b.order ? -1 : 1));
    catalog = { ...catalog, games: listed.map(({ entry }) => entry) };
    return catalog;
  };
}
