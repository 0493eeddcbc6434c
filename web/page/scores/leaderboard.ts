import { type Manifest, scoresPath, type Leaderboard as Table } from "../../site/layout.ts";
import { nameOf } from "../address.ts";
import { downloadJson, siteUrl } from "../download.ts";
import { element, icon, iconButton, scoreText } from "./elements.ts";
import type { KeptRun } from "./kept-runs.ts";
import type { PlayerScores } from "./player-scores.ts";
import type { RankedEntry } from "./requests.ts";

const CAVEAT =
  "The server replays every entry. That proves a score is possible, not that a person played it.";

/** Versions with the same hash share a leaderboard. */
const boardOf = (game: KeptRun["game"] | undefined) => game && `${nameOf(game)} ${game.hash}`;

export function entryCells({ rank, name, score }: RankedEntry): Element[] {
  return [
    element("span", { className: "scores-rank" }, [String(rank)]),
    element("span", { className: "scores-name" }, [element("bdi", {}, [name])]),
    element("span", { className: "scores-score" }, [scoreText(score)]),
  ];
}

/** The open game's best entries and, at any rank, the player's own and the one being watched. */
export class Leaderboard {
  readonly #heading = element("h2");
  readonly #message = element("p", { className: "scores-message" });
  readonly #list = element("ol", { ariaLabel: "Leaderboard" });
  readonly element = element("div", { className: "scores-board" }, [
    element("header", {}, [
      this.#heading,
      iconButton("Refresh the scores", "refresh", () => void this.#load()),
    ]),
    this.#message,
    this.#list,
    element("p", { className: "scores-detail" }, [CAVEAT]),
  ]);

  #game: Manifest | undefined;
  #shown = false;
  #best: RankedEntry[] = [];
  #own: RankedEntry[] = [];
  #watched: RankedEntry | undefined;
  #watchedId = 0;
  #loading = new AbortController();

  constructor(
    private readonly player: Pick<PlayerScores, "playTime">,
    private readonly watch: (entryId: number) => void,
  ) {}

  /** Downloads the table whenever it comes into sight. */
  show(game: Manifest | undefined, shown: boolean, watchedId: number): void {
    const otherBoard = boardOf(game) !== boardOf(this.#game);
    const stale = otherBoard || !this.#shown;
    const changed = otherBoard || watchedId !== this.#watchedId;
    [this.#game, this.#shown, this.#watchedId] = [game, shown, watchedId];
    this.#heading.textContent = game ? `Version ${game.version}` : "";
    if (otherBoard) {
      this.#loading.abort();
      [this.#best, this.#own] = [[], []];
      this.#message.textContent = "Loading the scores…";
    }
    if (changed) this.#draw();
    if (shown && stale) void this.#load();
  }

  /** Returns false if the entry is another leaderboard's. */
  addOwn(game: KeptRun["game"], entry: RankedEntry): boolean {
    if (boardOf(game) !== boardOf(this.#game)) return false;
    const others = this.#own.filter(({ id }) => id !== entry.id);
    const isNew = others.length === this.#own.length;
    for (const other of others) if (isNew && other.rank >= entry.rank) ++other.rank;
    this.#own = [...others, { ...entry }];
    if (this.#shown) void this.#load();
    return true;
  }

  pinWatched(entry: RankedEntry | undefined): void {
    this.#watched = entry;
    this.#draw();
  }

  async #load(): Promise<void> {
    if (!this.#game) return;
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    try {
      const { scores } = await downloadJson<Table>(siteUrl(scoresPath(this.#game)), { signal });
      if (signal.aborted) return;
      this.#best = scores.map((entry, index) => ({ ...entry, rank: index + 1 }));
      this.#message.textContent = scores.length ? "" : "Nobody has a score on this version yet.";
    } catch (error) {
      if (signal.aborted) return;
      this.#message.textContent = `The scores could not be downloaded: ${(error as Error).message}.`;
    }
    this.#draw();
  }

  #draw(): void {
    const watched = this.#watched?.id === this.#watchedId ? [this.#watched] : [];
    const byId = new Map([...this.#own, ...watched, ...this.#best].map((each) => [each.id, each]));
    const entries = [...byId.values()].sort((a, b) => a.rank - b.rank);
    const focusedId = this.#list.querySelector<HTMLButtonElement>(":focus")?.value;
    const items = entries.map((entry, index) => {
      const afterGap = entry.rank > (entries[index - 1]?.rank ?? 0) + 1;
      return element("li", { className: afterGap ? "scores-gap" : "" }, [this.#row(entry)]);
    });
    this.#list.replaceChildren(...items);
    if (focusedId) this.#list.querySelector<HTMLElement>(`[value="${focusedId}"]`)?.focus();
  }

  #row(entry: RankedEntry): HTMLButtonElement {
    const time = this.player.playTime(entry.frames);
    const row = element(
      "button",
      {
        type: "button",
        className: "scores-entry",
        title: "Watch this play",
        value: String(entry.id),
        ariaCurrent: String(entry.id === this.#watchedId),
        onclick: () => this.watch(entry.id),
      },
      [...entryCells(entry), element("span", { className: "scores-time" }, [time]), icon("play")],
    );
    if (this.#own.some(({ id }) => id === entry.id)) row.classList.add("scores-own");
    return row;
  }
}
