// Downloads a library's leaderboard, and submits plays to it.
import type { SimulatorWindow } from "scandeck:window";
import {
  type ApiError,
  type Leaderboard,
  type Submission,
  scoresPath,
  type VersionId,
} from "../site/layout.ts";
import { downloadJson, siteUrl } from "./download.ts";

export class Scores {
  constructor(
    private readonly view: Pick<SimulatorWindow, "showScores" | "finishSubmission">,
    private readonly openVersion: () => VersionId | undefined,
  ) {}

  async load(): Promise<void> {
    const game = this.openVersion();
    if (!game) return;
    const { scores, failure } = await downloadJson<Leaderboard>(siteUrl(scoresPath(game))).then(
      (table) => ({ ...table, failure: "" }),
      (error) => ({ scores: [], failure: `The scores could not be downloaded: ${error.message}.` }),
    );
    const open = this.openVersion();
    if (!open || scoresPath(open) !== scoresPath(game)) return;
    const rows = scores.map((entry) => ({ ...entry, score: BigInt(entry.score) }));
    this.view.showScores(rows, failure);
  }

  async submit(ticket: number, name: string, trace: Uint8Array<ArrayBuffer>): Promise<void> {
    const game = this.openVersion();
    if (!game) return;
    const reply = await post(game, name, trace);
    const accepted = "id" in reply;
    this.view.finishSubmission(ticket, accepted ? reply.id : 0, describeReply(reply));
    if (accepted) await this.load();
  }
}

async function post(
  game: VersionId,
  name: string,
  trace: Uint8Array<ArrayBuffer>,
): Promise<Submission | ApiError> {
  try {
    const response = await fetch(`${siteUrl(scoresPath(game))}?${new URLSearchParams({ name })}`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: trace,
    });
    const message = `the server answered ${response.status}; try again`;
    return { error: "", message, ...(await response.json().catch(() => ({}))) };
  } catch {
    return { error: "", message: "the connection failed; try again" };
  }
}

function describeReply(reply: Submission | ApiError): string {
  if (!("id" in reply)) return `${reply.message.replace(/^./, (first) => first.toUpperCase())}.`;
  return reply.duplicate
    ? `This play is in the table already, as number ${reply.rank}.`
    : `Verified. You are number ${reply.rank}.`;
}
