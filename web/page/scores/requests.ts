// What a library is asked about scores.
import {
  type ApiError,
  type ScoreEntry,
  type Submission,
  scoresPath,
  type VersionId,
} from "../../site/layout.ts";
import { nameOf } from "../address.ts";
import { siteUrl } from "../download.ts";

export type RankedEntry = ScoreEntry & Pick<Submission, "rank">;

export interface Outcome {
  /** None if the score was not taken. */
  entry?: Submission;
  reply: string;
}

export async function submitScore(
  game: VersionId,
  name: string,
  trace: Uint8Array,
  signal: AbortSignal,
): Promise<Outcome> {
  let answer: Submission | ApiError;
  try {
    const response = await fetch(`${siteUrl(scoresPath(game))}?${new URLSearchParams({ name })}`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: trace.slice(),
      signal,
    });
    const message = `the server answered ${response.status}; try again`;
    answer = { error: "", message, ...(await response.json().catch(() => ({}))) };
  } catch {
    answer = { error: "", message: "the connection failed; try again" };
  }
  if ("id" in answer) {
    const reply = answer.duplicate
      ? `This play is in the table already, as number ${answer.rank}.`
      : `Verified. You are number ${answer.rank}.`;
    return { entry: answer, reply };
  }
  if (signal.aborted) return { reply: "Cancelled. You can submit it again." };
  return { reply: `${answer.message.replace(/^./, (first) => first.toUpperCase())}.` };
}

/** In full, for others to open. It leaves out `embed`, and the version, which the entry knows. */
export function replayLink(game: VersionId, { id }: ScoreEntry): string {
  return new URL(`?jeu=${nameOf(game)}&replay=${id}`, location.href).href;
}
