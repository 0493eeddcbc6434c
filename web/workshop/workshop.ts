// What the whole page shares, and which project is open.
import { effect, signal } from "@preact/signals";
import { Address, type Query } from "./address.ts";
import { CoreWorker } from "./core/core-worker.ts";
import type { Api } from "./core/reports.ts";
import { messageOf } from "./files.ts";
import { Library } from "./library.ts";
import { Manual } from "./manual/manual.ts";
import { Player } from "./player/player.ts";
import { Preferences } from "./preferences.ts";
import { Session } from "./project/session.ts";
import { cloneGame } from "./projects/clone.ts";
import { newProjectId } from "./store/content.ts";
import { type Project, ProjectGone, type ProjectStore } from "./store/store.ts";
import { WorkingCopy } from "./store/working-copy.ts";
import { Dialogs } from "./ui/dialog.tsx";
import { Toasts } from "./ui/toasts.tsx";

export class Workshop {
  readonly address = new Address();
  readonly library = new Library();
  readonly manual = new Manual();
  readonly preferences = new Preferences();
  readonly dialogs = new Dialogs();
  readonly toasts = new Toasts();
  readonly player = new Player();
  /** For what must answer between two keys, and for what plays a game or reads a whole project. */
  readonly quickCore = new CoreWorker();
  readonly slowCore = new CoreWorker();

  readonly api = signal<Api | undefined>(undefined);
  readonly projects = signal<Project[] | undefined>(undefined);
  readonly session = signal<Session | undefined>(undefined);
  /** Shown while the address names a project that is not open. */
  readonly notice = signal<{ text: string; failed: boolean } | undefined>(undefined);
  /** Closed projects whose edits the store has not taken yet. They keep trying. */
  readonly stranded = signal<WorkingCopy[]>([]);
  private opening = new AbortController();

  constructor(readonly store: ProjectStore) {
    this.library.refresh();
    this.attempt("The compiler could not be loaded", async () => {
      this.api.value = await this.quickCore.run("api", {});
    });
    effect(() => {
      const query = this.address.query.value;
      queueMicrotask(() => this.follow(query));
    });
    effect(() => {
      const stored = this.stranded.value.filter((copy) => !copy.unsaved.value);
      for (const copy of stored) copy.close();
      if (stored.length > 0)
        this.stranded.value = this.stranded.value.filter((copy) => !stored.includes(copy));
    });
    store.watch(() => this.session.peek() || this.listProjects());
  }

  /** Runs what the user asked for, and tells them if it fails. */
  async attempt(failureText: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.toasts.show(`${failureText}: ${messageOf(error)}.`, { failed: true });
    }
  }

  /** Stores this tab's edits now. False if the browser refused any. */
  readonly flush = async (): Promise<boolean> => {
    await Promise.all(this.copies().map((copy) => copy.flush()));
    return !this.hasUnsavedEdits();
  };

  hasUnsavedEdits(): boolean {
    return this.copies().some((copy) => copy.unsaved.peek());
  }

  retry(): void {
    this.follow(this.address.query.peek());
  }

  copies(): WorkingCopy[] {
    const open = this.session.peek()?.copy;
    return [...this.stranded.peek(), ...(open ? [open] : [])];
  }

  private listProjects(): void {
    this.attempt("Your projects could not be read", async () => {
      this.projects.value = await this.store.list();
    });
  }

  private async follow(query: Query): Promise<void> {
    const { project: id, clone, v } = query;
    // The id comes first, so that a reload at any moment finds the clone and makes no other.
    if (clone && !id) return this.address.replace({ ...query, project: newProjectId() });
    if (id && id === this.session.peek()?.id) return;
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    this.closeSession();
    this.notice.value = id ? { text: clone ? `Cloning ${clone}…` : "", failed: false } : undefined;
    if (!id) return this.listProjects();
    try {
      if (clone) {
        if (!(await this.store.get(id)))
          await cloneGame(this, { id, name: clone, version: v, signal });
        if (!signal.aborted) this.address.replace({ project: id });
        return;
      }
      const stranded = this.stranded.peek().find((copy) => copy.project.peek().id === id);
      const copy = stranded ?? (await WorkingCopy.open(this.store, id));
      if (signal.aborted) return copy.close();
      this.stranded.value = this.stranded.peek().filter((other) => other !== copy);
      this.session.value = new Session(this, copy);
    } catch (error) {
      if (!signal.aborted) this.notice.value = { text: openingFailure(clone, error), failed: true };
    }
  }

  private closeSession(): void {
    const session = this.session.peek();
    if (!session) return;
    this.session.value = undefined;
    session.close();
    session.copy.flush();
    this.stranded.value = [...this.stranded.peek(), session.copy];
  }
}

function openingFailure(clone: string | undefined, error: unknown): string {
  if (clone) return `${clone} could not be cloned: ${messageOf(error)}.`;
  return error instanceof ProjectGone
    ? "This project is not in this browser. To share a game, publish it and send that link."
    : `The project could not be opened: ${messageOf(error)}.`;
}
