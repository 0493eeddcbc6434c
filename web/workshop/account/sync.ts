// Decides when an account's projects are sent and fetched, for as long as it is signed in.
import { signal } from "@preact/signals";
import { DRAFTS_PATH, type DraftList } from "../../site/draft-api.ts";
import { messageOf } from "../files.ts";
import { type Project, ProjectGone, type ProjectStore } from "../store/store.ts";
import { type Api, isRefusal, Refused, Unreachable } from "./api.ts";
import { Drafts, isSent } from "./drafts.ts";
import { NamedCheckpoints } from "./named-checkpoints.ts";
import type { SentSaves } from "./sent-saves.ts";

const SEND_MS = 700;
/** A tab in the background leaves the sending to the one in front, if there is one. */
const HIDDEN_SEND_MS = 3000;
const POLL_MS = 15_000;
const FIRST_RETRY_MS = 1000;
/** A refused project may be large, so it is sent again only this often, or once it has shrunk. */
const REFUSED_MS = 60_000;

export interface SyncHooks {
  /** Takes a project that has no owner into the account, if it belongs there. */
  adopt(project: Project): Promise<void>;
  /** Removes a project that arrived as its account signed out. */
  dropIfSignedOut(id: string): Promise<void>;
  sessionEnded(): void;
}

const bytesOf = ({ head }: Project) =>
  Object.values(head.content.files).reduce((sum, { size }) => sum + size, 0);

export class Sync {
  /** As the server last gave it. */
  readonly list = signal<DraftList | undefined>(undefined);
  /** Why the last round failed as a whole. */
  readonly failure = signal<unknown>(undefined);
  /** Why single projects did, by id. */
  readonly problems = signal<ReadonlyMap<string, string>>(new Map());
  /** The projects of which the server may hold a save that has since been undone here. */
  readonly inDoubt = signal<ReadonlySet<string>>(new Set());

  private readonly drafts: Drafts;
  private readonly checkpoints: NamedCheckpoints;
  private readonly changed = new Set<string>();
  /** The projects that have not changed since their named checkpoints were sent. */
  private readonly historySent = new Set<string>();
  private readonly refused = new Map<string, { bytes: number; untilMs: number }>();
  private readonly stopping = new AbortController();
  private listAtMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private timer?: { handle: ReturnType<typeof setTimeout>; atMs: number };
  private turn: Promise<void> = Promise.resolve();
  private isWaiting = false;

  constructor(
    private readonly api: Api,
    private readonly store: ProjectStore,
    private readonly sent: SentSaves,
    private readonly hooks: SyncHooks,
  ) {
    this.drafts = new Drafts(api, store, sent);
    this.checkpoints = new NamedCheckpoints(api, store);
    const { signal } = this.stopping;
    const stopWatching = store.watch((id) => {
      this.changed.add(id);
      this.historySent.delete(id);
      if (!this.failure.peek()) this.schedule(document.hidden ? HIDDEN_SEND_MS : SEND_MS);
    });
    signal.addEventListener("abort", stopWatching);
    for (const type of ["online", "focus"]) addEventListener(type, () => this.now(), { signal });
    // A tab that is hidden may be about to close.
    document.addEventListener("visibilitychange", () => this.now(), { signal });
    this.now();
  }

  /** A whole round that starts after this call. It never fails: see `failure` and `problems`. */
  now({ evenRefused = false } = {}): Promise<void> {
    if (evenRefused) this.refused.clear();
    this.listAtMs = 0;
    return this.takeTurn();
  }

  /** Resolves once nothing is under way. */
  stop(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.timer?.handle);
    return this.turn;
  }

  private schedule(waitMs: number): void {
    const atMs = performance.now() + waitMs;
    if (this.stopping.signal.aborted || (this.timer && this.timer.atMs <= atMs)) return;
    clearTimeout(this.timer?.handle);
    const run = () => {
      this.timer = undefined;
      this.takeTurn();
    };
    this.timer = { handle: setTimeout(run, waitMs), atMs };
  }

  private takeTurn(): Promise<void> {
    if (this.isWaiting) return this.turn;
    this.isWaiting = true;
    this.turn = this.turn.then(async () => {
      this.isWaiting = false;
      try {
        await this.round();
        this.failure.value = undefined;
        if (this.inDoubt.peek().size > 0) this.inDoubt.value = new Set();
        this.retryMs = FIRST_RETRY_MS;
        this.schedule(this.changed.size > 0 ? SEND_MS : POLL_MS);
      } catch (error) {
        this.inDoubt.value = await this.sent.projects().catch(() => this.inDoubt.peek());
        this.failure.value = error;
        this.listAtMs = 0;
        this.schedule(this.retryMs);
        this.retryMs = Math.min(2 * this.retryMs, POLL_MS);
        if (isRefusal(error, "signed-out")) this.hooks.sessionEnded();
      }
    });
    return this.turn;
  }

  private async round(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    const isDue = this.listAtMs === 0 || (!document.hidden && performance.now() >= this.listAtMs);
    if (isDue) return this.compareAll();
    const ids = [...this.changed];
    this.changed.clear();
    for (const id of ids) await this.step(id, () => this.push(id));
  }

  private async compareAll(): Promise<void> {
    this.listAtMs = performance.now() + POLL_MS;
    this.changed.clear();
    const projects = new Map((await this.store.list()).map((project) => [project.id, project]));
    const list = await this.api.ask<DraftList>("GET", DRAFTS_PATH);
    this.list.value = list;
    const entries = new Map(list.drafts.map((entry) => [entry.id, entry]));
    for (const id of new Set([...projects.keys(), ...entries.keys()])) {
      await this.step(id, async () => {
        await this.drafts.follow(projects.get(id), entries.get(id));
        if (!projects.has(id)) await this.hooks.dropIfSignedOut(id);
        await this.push(id);
      });
    }
    for (const id of projects.keys()) await this.step(id, () => this.sendHistory(id));
  }

  private async sendHistory(id: string): Promise<void> {
    if (this.historySent.has(id)) return;
    // Marked first, so that a change meanwhile takes the mark away.
    this.historySent.add(id);
    let isSent = false;
    try {
      isSent = await this.checkpoints.send(id);
    } finally {
      if (!isSent) this.historySent.delete(id);
    }
  }

  private async push(id: string): Promise<void> {
    const project = await this.store.get(id);
    if (!project) return;
    await this.hooks.adopt(project);
    const refusal = this.refused.get(id);
    const isInVain =
      refusal && performance.now() < refusal.untilMs && bytesOf(project) >= refusal.bytes;
    if (isInVain && !isSent(project)) return;
    this.refused.delete(id);
    await this.drafts.push(id).catch((error: unknown) => {
      if (error instanceof Refused && [400, 413, 507].includes(error.status)) {
        this.refused.set(id, { bytes: bytesOf(project), untilMs: performance.now() + REFUSED_MS });
      }
      throw error;
    });
    this.setProblem(id, undefined);
  }

  /** One project's trouble does not hold up the others. */
  private async step(id: string, work: () => Promise<void>): Promise<void> {
    if (this.stopping.signal.aborted) return;
    try {
      await work();
    } catch (error) {
      if (error instanceof Unreachable || isRefusal(error, "signed-out")) throw error;
      if (error instanceof ProjectGone) return;
      // A lost race with another tab or machine, or a busy server, passes by itself.
      const passes = error instanceof Refused && [404, 409, 429, 503].includes(error.status);
      if (!passes) return this.setProblem(id, messageOf(error));
      this.listAtMs = Math.min(this.listAtMs, performance.now() + FIRST_RETRY_MS);
      this.schedule(2 * FIRST_RETRY_MS);
    }
  }

  private setProblem(id: string, problem: string | undefined): void {
    const problems = new Map(this.problems.peek());
    if (problems.get(id) === problem) return;
    if (problem) problems.set(id, problem);
    else problems.delete(id);
    this.problems.value = problems;
  }
}
