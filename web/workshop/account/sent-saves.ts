// The saves that this browser has sent and has no answer to. If one did arrive, the server's
// revision is this browser's own work, and must not be merged in as somebody else's.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Save } from "../../site/draft-api.ts";

export type SentSave = Pick<Save, "id" | "base" | "content" | "deleted">;

interface Tables extends DBSchema {
  saves: { key: [project: string, base: number, id: string]; value: SentSave };
}

export class SentSaves {
  private database?: Promise<IDBPDatabase<Tables>>;

  constructor(private readonly name: string) {}

  /** A full browser must still send its work. At worst it then shows a conflict with itself. */
  async add(project: string, { id, base, content, deleted }: SentSave): Promise<void> {
    const database = await this.opened();
    await database
      .put("saves", { id, base, content, deleted }, [project, base, id])
      .catch(() => {});
  }

  async of(project: string): Promise<SentSave[]> {
    return (await this.opened()).getAll("saves", range(project, Number.POSITIVE_INFINITY));
  }

  async projects(): Promise<Set<string>> {
    return new Set((await (await this.opened()).getAllKeys("saves")).map(([project]) => project));
  }

  /** Drops those that build on a revision before this one. */
  async settle(project: string, revision = Number.POSITIVE_INFINITY): Promise<void> {
    await (await this.opened()).delete("saves", range(project, revision));
  }

  private opened(): Promise<IDBPDatabase<Tables>> {
    this.database ??= openDB<Tables>(this.name, 1, {
      upgrade: (database) => database.createObjectStore("saves"),
    });
    return this.database;
  }
}

function range(project: string, beforeRevision: number): IDBKeyRange {
  return IDBKeyRange.bound([project], [project, beforeRevision]);
}
