// Brings one project and its draft on the server into step. Any number of tabs may do so at once:
// the server takes a save only on top of its latest revision, and the store ignores an older one.
import { type Draft, type DraftEntry, draftPath, type Save } from "../../site/draft-api.ts";
import {
  type Content,
  changedPaths,
  hashesIn,
  hashOf,
  NO_CONTENT,
  newProjectId,
  type Revision,
  sameContent,
} from "../store/content.ts";
import { isOnServer, type Project, type ProjectStore } from "../store/store.ts";
import { type Api, isRefusal } from "./api.ts";
import type { SentSaves } from "./sent-saves.ts";
import { downloadFiles, encoded, uploadOf } from "./transfers.ts";

/** What this module keeps as a project's `synced`, so that the bin has a base to merge from too. */
interface SyncedRevision extends Revision {
  deleted?: boolean;
}

/** Against another machine that keeps saving first. */
const MAX_TRIES = 5;

const isBinned = ({ deletedMs }: Project) => deletedMs !== null;
const wasBinned = ({ synced }: Project) => (synced as SyncedRevision | null)?.deleted === true;

/** Whether the server needs nothing more of it. */
export function isSent(project: Project): boolean {
  if (!project.synced) return isBinned(project);
  return isOnServer(project) && isBinned(project) === wasBinned(project);
}

export class Drafts {
  private readonly sender = newProjectId();

  constructor(
    private readonly api: Api,
    private readonly store: ProjectStore,
    private readonly sent: SentSaves,
  ) {}

  /** `project` must have been read before the list that `entry` is from was asked for. */
  async follow(project: Project | undefined, entry: DraftEntry | undefined): Promise<void> {
    if (!project) return entry && !entry.deleted ? this.fetchNew(entry.id) : undefined;
    if (project.owner !== this.api.account) return;
    // The server has emptied its bin, or was restored from a backup. The merge then has no base,
    // and keeps everything.
    if (project.synced && (entry?.revision ?? 0) < project.synced.number) {
      await this.store.setDetails(project.id, { synced: null });
    }
    if (!entry) return;
    if (entry.revision !== project.synced?.number) await this.pull(project.id);
    if (entry.publishedAs && entry.publishedAs !== project.publishedAs) {
      await this.store.setDetails(project.id, { publishedAs: entry.publishedAs });
    }
  }

  async push(id: string): Promise<void> {
    let whole = false;
    for (let tries = 1; ; tries++) {
      const known = await this.store.get(id);
      if (known?.owner !== this.api.account || isSent(known)) return;
      try {
        return await this.send(id, whole ? NO_CONTENT : (known.synced?.content ?? NO_CONTENT));
      } catch (error) {
        if (tries === MAX_TRIES) throw error;
        if (isRefusal(error, "stale")) await this.pull(id);
        else if (isRefusal(error, "files-missing")) whole = true;
        else throw error;
      }
    }
  }

  private async send(id: string, onServer: Content): Promise<void> {
    const had = hashesIn(onServer);
    const { project, blobs } = await this.store.read(id, (hash) => !had.has(hash));
    const { content } = project.head;
    const change = { base: project.synced?.number ?? 0, content, deleted: isBinned(project) };
    const save: Save = {
      ...change,
      clonedFrom: project.clonedFrom,
      sender: this.sender,
      // The same for each try of the same change, from any tab.
      id: hashOf(encoded(change)).slice(0, 32),
    };
    await this.sent.add(id, save);
    const zip = uploadOf(save, blobs);
    const { revision } = await this.api.ask<{ revision: number }>("PUT", draftPath(id), zip);
    await this.store.acknowledge(id, syncedOf({ ...change, revision }));
    await this.sent.settle(id, revision);
  }

  private async pull(id: string): Promise<void> {
    const draft = await this.api.ask<Draft>("GET", draftPath(id));
    await this.acknowledgeLate(draft);
    const project = await this.store.get(id);
    if (!project || draft.revision <= (project.synced?.number ?? 0)) return;
    // By path: the store may have collected a file of `synced` before its save was acknowledged.
    const changed = new Set(changedPaths(project.synced?.content ?? NO_CONTENT, draft.content));
    const files = Object.entries(draft.content.files).filter(([path]) => changed.has(path));
    const theirs = { ...draft.content, files: Object.fromEntries(files) };
    const blobs = await downloadFiles(this.api, id, theirs, project.head.content);
    await this.mergeBin(draft);
    await this.store.receive(id, syncedOf(draft), blobs);
    await this.sent.settle(id, draft.revision);
  }

  private async acknowledgeLate({ id, saves }: Draft): Promise<void> {
    const unanswered = await this.sent.of(id);
    for (const { id: saveId, revision } of saves) {
      const ours = unanswered.find((save) => save.id === saveId);
      if (!ours) continue;
      await this.store.acknowledge(id, syncedOf({ ...ours, revision }));
      return this.sent.settle(id, revision);
    }
  }

  /** An edit on either side outweighs a deletion on the other. */
  private async mergeBin(draft: Draft): Promise<void> {
    const project = await this.store.get(draft.id);
    if (!project?.synced || project.synced.number >= draft.revision) return;
    if (draft.deleted === isBinned(project)) return;
    const theirsHolds = draft.deleted
      ? !wasBinned(project) && isOnServer(project)
      : wasBinned(project) || !sameContent(draft.content, project.synced.content);
    if (theirsHolds) {
      await this.store.setDetails(draft.id, { deletedMs: draft.deleted ? Date.now() : null });
    }
  }

  private async fetchNew(id: string): Promise<void> {
    const draft = await this.api.ask<Draft>("GET", draftPath(id));
    const blobs = await downloadFiles(this.api, id, draft.content, NO_CONTENT);
    // Another tab may have been quicker.
    if (draft.deleted || (await this.store.get(id))) return;
    const { content, clonedFrom, publishedAs } = draft;
    const details = { id, owner: this.api.account, clonedFrom, publishedAs };
    await this.store.create({ ...details, content, synced: syncedOf(draft) }, blobs);
  }
}

function syncedOf(draft: Pick<Draft, "revision" | "content" | "deleted">): SyncedRevision {
  return { number: draft.revision, content: draft.content, deleted: draft.deleted };
}
