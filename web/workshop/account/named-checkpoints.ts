// Sends the checkpoints that have a name to the server, so that they outlive a sign-out.
import { type DraftCheckpoint, draftPath, isSameCheckpoint } from "../../site/draft-api.ts";
import { type Blobs, hashesIn } from "../store/content.ts";
import { isOnServer, type ProjectStore } from "../store/store.ts";
import { type Api, isRefusal } from "./api.ts";
import { uploadOf } from "./transfers.ts";

export class NamedCheckpoints {
  /** By the store's ids. One that does not fit in the quota is not offered again by this tab. */
  private readonly offered = new Set<number>();

  constructor(
    private readonly api: Api,
    private readonly store: ProjectStore,
  ) {}

  /** False if it has to wait until the project itself is on the server. */
  async send(id: string): Promise<boolean> {
    const project = await this.store.get(id);
    if (project?.owner !== this.api.account || project.deletedMs !== null) return true;
    if (!isOnServer(project)) return false;
    const waiting = (await this.store.history(id)).filter(
      (checkpoint) => checkpoint.label !== null && !this.offered.has(checkpoint.id),
    );
    if (waiting.length === 0) return true;
    const path = `${draftPath(id)}/history`;
    const { checkpoints } = await this.api.ask<{ checkpoints: DraftCheckpoint[] }>("GET", path);
    const onServer = hashesIn(project.head.content);
    for (const { id: checkpointId, label, timeMs, content } of waiting) {
      const named = { label: label ?? "", timeMs, content };
      if (!checkpoints.some((kept) => isSameCheckpoint(kept, named))) {
        const blobs: Blobs = new Map();
        for (const hash of hashesIn(content)) {
          const bytes = onServer.has(hash) ? undefined : await this.store.blob(id, hash);
          if (bytes) blobs.set(hash, bytes);
        }
        await this.api.ask("POST", path, uploadOf(named, blobs)).catch((error: unknown) => {
          if (!isRefusal(error, "over-quota")) throw error;
        });
      }
      this.offered.add(checkpointId);
    }
    return true;
  }
}
