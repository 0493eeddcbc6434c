// What the window's scores tab asks of the library, and the way to the game's page.
import {
  type ApiError,
  gamePagePath,
  type Leaderboard,
  type Submission,
  scoresPath,
  type VersionId,
} from "../site.ts";
import { addressOf, parameter } from "./address.ts";
import { canvas } from "./dom.ts";
import { downloadJson, siteUrl } from "./download.ts";
import { type Games, nameOf } from "./games.ts";
import type { Shell } from "./shell.ts";

export class Scores {
  constructor(
    private readonly shell: Shell,
    private readonly games: Games,
  ) {}

  async load(): Promise<void> {
    const game = this.games.manifest;
    if (!game) return;
    const { scores, failure } = await downloadJson<Leaderboard>(siteUrl(scoresPath(game))).then(
      (table) => ({ ...table, failure: "" }),
      (error) => ({ scores: [], failure: `The scores could not be downloaded: ${error.message}.` }),
    );
    const open = this.games.manifest;
    if (open && scoresPath(open) === scoresPath(game)) this.shell.showScores(scores, failure);
  }

  async submit(ticket: number, name: string, trace: Uint8Array<ArrayBuffer>): Promise<void> {
    const game = this.games.manifest;
    if (!game) return;
    canvas.focus();
    const reply = await post(game, name, trace);
    const accepted = "id" in reply;
    this.shell.finishSubmission(ticket, accepted ? reply.id : 0, inWords(reply));
    if (accepted) await this.load();
  }

  watch(id: number): void {
    const game = this.games.manifest;
    if (!game) return;
    const address = `${addressOf(nameOf(game))}&v=${game.version}&replay=${id}`;
    if (location.search !== address) history.pushState(null, "", address);
    queueMicrotask(() => this.games.followAddress({ quietly: true }));
  }

  /** The player has restarted, or taken over, so the address should open the game itself. */
  forgetReplay(id: number): void {
    if (parameter("replay") !== String(id)) return;
    history.replaceState(null, "", location.search.replace(/&replay=\d+|replay=\d+&/, ""));
  }

  openWorkshop(): void {
    const game = this.games.manifest;
    if (game) open(siteUrl(gamePagePath(game)), "_blank", "noopener");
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

function inWords(reply: Submission | ApiError): string {
  if (!("id" in reply)) return `${reply.message.replace(/^./, (first) => first.toUpperCase())}.`;
  return reply.duplicate
    ? `This play is in the table already, as number ${reply.rank}.`
    : `Verified. You are number ${reply.rank}.`;
}
