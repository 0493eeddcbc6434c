// One transaction on the rows of one project. It keeps the history, and collects unused files.
import type { IDBPTransaction } from "idb";
import { type Blobs, type Content, hashesIn, type Revision, sameContent } from "./content.ts";
import type { Database, Tables } from "./database.ts";
import { type Checkpoint, type Project, ProjectGone } from "./store.ts";
import { CHECKPOINT_INTERVAL_MS, surplusCheckpoints } from "./thinning.ts";

const TABLES = ["projects", "blobs", "checkpoints"] as const;

export class ProjectRows {
  private readonly transaction: IDBPTransaction<Tables, typeof TABLES, "readwrite">;

  constructor(
    database: Database,
    private readonly id: string,
    mode: "readonly" | "readwrite",
  ) {
    // Strict, so that "saved" means on the disk.
    this.transaction = database.transaction(TABLES, mode as "readwrite", { durability: "strict" });
  }

  /** A full disk shows only at the end, once all of `work` has seemed to succeed. */
  async commit<T>(work: Promise<T>): Promise<T> {
    const aborting = work.catch((error) => {
      if (!this.transaction.error) this.transaction.abort();
      throw error;
    });
    await Promise.allSettled([aborting, this.transaction.done]);
    if (this.transaction.error) throw this.transaction.error;
    const result = await work;
    await this.transaction.done;
    return result;
  }

  async project(): Promise<Project> {
    const project = await this.table("projects").get(this.id);
    if (!project) throw new ProjectGone();
    return project;
  }

  async blobs(hashes: string[]): Promise<Blobs> {
    const read = async (hash: string): Promise<[string, Uint8Array]> => {
      const bytes = await this.table("blobs").get([this.id, hash]);
      if (!bytes) throw new Error(`the store has no file ${hash}`);
      return [hash, bytes];
    };
    return new Map(await Promise.all(hashes.map(read)));
  }

  /** Oldest first. */
  async checkpoints(): Promise<Checkpoint[]> {
    const rows = await this.table("checkpoints").index("project").getAll(this.id);
    return rows.map(({ id = 0, timeMs, label, content }) => ({ id, timeMs, label, content }));
  }

  async add(project: Project, blobs: Blobs): Promise<Project> {
    await this.table("projects").add(project);
    await this.putBlobs([...hashesIn(project.head.content)], blobs);
    await this.keep(project.head, "The start", project.changedMs);
    return project;
  }

  async replace(
    before: Project,
    changes: Partial<Project>,
    content = before.head.content,
    blobs: Blobs = new Map(),
  ): Promise<Project> {
    const after = { ...before, ...changes };
    if (!sameContent(content, before.head.content)) {
      after.head = { number: before.head.number + 1, content };
      after.changedMs = Date.now();
      const had = hashesIn(before.head.content);
      const added = [...hashesIn(content)].filter((hash) => !had.has(hash));
      await this.putBlobs(added, blobs);
      await this.keepIfDue(before, after);
    }
    await this.table("projects").put(after);
    await this.collect(contentsOf(before), after);
    return after;
  }

  async keep({ content }: Revision, label: string | null, timeMs: number): Promise<void> {
    const holds = [...hashesIn(content)].map((hash): [string, string] => [this.id, hash]);
    await this.table("checkpoints").add({ project: this.id, timeMs, label, content, holds });
  }

  async remove(): Promise<void> {
    const checkpoints = this.table("checkpoints");
    const ids = await checkpoints.index("project").getAllKeys(this.id);
    await Promise.all([
      ...ids.map((id) => checkpoints.delete(id)),
      // An array sorts after every string.
      this.table("blobs").delete(IDBKeyRange.bound([this.id], [this.id, []])),
      this.table("projects").delete(this.id),
    ]);
  }

  private async putBlobs(hashes: string[], blobs: Blobs): Promise<void> {
    const put = async (hash: string) => {
      const bytes = blobs.get(hash);
      if (!bytes) return this.blobs([hash]);
      // A view would be stored with all of its buffer.
      const whole = bytes.length === bytes.buffer.byteLength ? bytes : bytes.slice();
      return this.table("blobs").put(whole, [this.id, hash]);
    };
    await Promise.all(hashes.map(put));
  }

  /** Keeps the last head of each interval, and one that is about to lose a file. */
  private async keepIfDue(before: Project, after: Project): Promise<void> {
    const interval = ({ changedMs }: Project) => Math.floor(changedMs / CHECKPOINT_INTERVAL_MS);
    const losesFile = Object.keys(before.head.content.files).some(
      (path) => !Object.hasOwn(after.head.content.files, path),
    );
    if (!losesFile && interval(before) === interval(after)) return;
    const checkpoints = await this.checkpoints();
    const newest = checkpoints.at(-1);
    if (newest && sameContent(newest.content, before.head.content)) return;
    await this.keep(before.head, null, before.changedMs);
    const surplus = surplusCheckpoints(checkpoints, after.changedMs);
    await Promise.all(surplus.map(({ id }) => this.table("checkpoints").delete(id)));
    await this.collect(
      surplus.map(({ content }) => content),
      after,
    );
  }

  /** Deletes the files of `dropped` that nothing holds any more. */
  private async collect(dropped: Content[], project: Project): Promise<void> {
    const hashes = new Set(dropped.flatMap((content) => [...hashesIn(content)]));
    for (const content of contentsOf(project)) {
      for (const hash of hashesIn(content)) hashes.delete(hash);
    }
    const holders = this.table("checkpoints").index("holds");
    const drop = async (hash: string) => {
      if (!(await holders.getKey([this.id, hash])))
        await this.table("blobs").delete([this.id, hash]);
    };
    await Promise.all([...hashes].map(drop));
  }

  private table<Name extends (typeof TABLES)[number]>(name: Name) {
    return this.transaction.objectStore(name);
  }
}

function contentsOf({ head, synced }: Project): Content[] {
  return synced ? [head.content, synced.content] : [head.content];
}
