// The leaderboard entry that `&replay=<id>` names.
import { type ScoreEntry, scorePath, tracePath, type VersionId } from "../site/layout.ts";
import { DownloadError, downloadBytes, downloadJson, siteUrl } from "./download.ts";

export interface Replay extends ScoreEntry, VersionId {
  trace: Uint8Array;
}

/** Returns a message for the user on failure. */
export async function downloadReplay(
  id: string,
  { author, project }: VersionId,
  signal: AbortSignal,
): Promise<Replay | string> {
  const missing = `${author}/${project} has no replay ${id}.`;
  try {
    const [entry, trace] = await Promise.all([
      downloadJson<ScoreEntry & VersionId>(siteUrl(scorePath(id)), { signal }),
      downloadBytes(siteUrl(tracePath(id)), { signal }),
    ]);
    return entry.author === author && entry.project === project ? { ...entry, trace } : missing;
  } catch (error) {
    if (error instanceof DownloadError && error.status === 404) return missing;
    return `The replay could not be downloaded: ${(error as Error).message}.`;
  }
}
