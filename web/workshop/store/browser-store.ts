// The project store, in IndexedDB.
import {
  type Blobs,
  type Content,
  hashesIn,
  NO_CONTENT,
  newProjectId,
  type Revision,
} from "./content.ts";
import { type Database, openDatabase } from "./database.ts";
import { merge } from "./merge.ts";
import { ProjectRows } from "./project-rows.ts";
import type { Checkpoint, NewProject, Project, ProjectStore } from "./store.ts";

/** Sites that share an origin have a `name` each. */
export async function openStore(name: string): Promise<BrowserStore> {
  return new BrowserStore(await openDatabase(name), new BroadcastChannel(name));
}

export class BrowserStore implements ProjectStore {
  private readonly listeners = new Set<(id: string) => void>();

  constructor(
    private readonly database: Database,
    private readonly otherTabs: BroadcastChannel,
  ) {
    otherTabs.onmessage = ({ data }) => this.tell(data);
  }

  async list(): Promise<Project[]> {
    return (await this.database.getAll("projects")).sort((a, b) => b.changedMs - a.changedMs);
  }

  get(id: string): Promise<Project | undefined> {
    return this.database.get("projects", id);
  }

  async read(id: string, wanted: (hash: string) => boolean = () => true) {
    const rows = new ProjectRows(this.database, id, "readonly");
    const project = await rows.project();
    const hashes = [...hashesIn(project.head.content)].filter(wanted);
    return { project, blobs: await rows.blobs(hashes) };
  }

  blob(id: string, hash: string): Promise<Uint8Array | undefined> {
    return this.database.get("blobs", [id, hash]);
  }

  create({ content, id = newProjectId(), ...rest }: NewProject, blobs: Blobs) {
    const details = { owner: null, clonedFrom: null, publishedAs: null, deletedMs: null };
    const head = { number: 1, content };
    const project = { ...details, synced: null, thumbnail: null, ...rest, id, head };
    return this.write(id, (rows) => rows.add({ ...project, changedMs: Date.now() }, blobs));
  }

  save(id: string, base: Content, content: Content, blobs: Blobs): Promise<Project> {
    return this.write(id, async (rows) => {
      const project = await rows.project();
      const merged = merge(base, content, project.head.content);
      return rows.replace(project, { deletedMs: null }, merged, blobs);
    });
  }

  setDetails(id: string, details: Parameters<ProjectStore["setDetails"]>[1]): Promise<Project> {
    return this.write(id, async (rows) => rows.replace(await rows.project(), details));
  }

  remove(id: string): Promise<void> {
    return this.write(id, (rows) => rows.remove());
  }

  receive(id: string, revision: Revision, blobs: Blobs): Promise<Project> {
    return this.write(id, async (rows) => {
      const project = await rows.project();
      const { head, synced } = project;
      if (synced && synced.number >= revision.number) return project;
      const merged = merge(synced?.content ?? NO_CONTENT, head.content, revision.content);
      return rows.replace(project, { synced: revision }, merged, blobs);
    });
  }

  acknowledge(id: string, revision: Revision): Promise<Project> {
    return this.write(id, async (rows) => {
      const project = await rows.project();
      const known = project.synced && project.synced.number >= revision.number;
      return known ? project : rows.replace(project, { synced: revision });
    });
  }

  async history(id: string): Promise<Checkpoint[]> {
    return (await new ProjectRows(this.database, id, "readonly").checkpoints()).reverse();
  }

  checkpoint(id: string, label: string): Promise<void> {
    return this.write(id, async (rows) =>
      rows.keep((await rows.project()).head, label, Date.now()),
    );
  }

  watch(listener: (id: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.database.close();
    this.otherTabs.close();
  }

  private async write<T>(id: string, work: (rows: ProjectRows) => Promise<T>): Promise<T> {
    const rows = new ProjectRows(this.database, id, "readwrite");
    const result = await rows.commit(work(rows));
    this.otherTabs.postMessage(id);
    this.tell(id);
    return result;
  }

  private tell(id: string): void {
    for (const listener of this.listeners) listener(id);
  }
}
