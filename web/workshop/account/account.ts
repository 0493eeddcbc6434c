// Who is signed in, for all of this browser's tabs, and which of its projects are theirs.
import { signal } from "@preact/signals";
import { loadPreference, savePreference } from "../../page/browser.ts";
import type { SessionReply, SignUpPolicy } from "../../site/account-api.ts";
import type { Project, ProjectStore } from "../store/store.ts";
import { Dialogs } from "../ui/dialog.tsx";
import { Api, isRefusal } from "./api.ts";
import { SentSaves } from "./sent-saves.ts";
import { Sync } from "./sync.ts";

/** So that the page knows its account offline too. It opens nothing: the cookie does. */
interface Remembered {
  name: string;
  /** The projects that were here before the account, and stay out of it. Any other joins it. */
  leftHere: string[];
}

const SIGNED_OUT = "null";

export class Account {
  /** Empty for a visitor. It stays when the session ends by itself, and so do its projects. */
  readonly name = signal("");
  /** There is one while the session is open, as far as this tab knows. */
  readonly sync = signal<Sync | undefined>(undefined);
  readonly hasToken = signal(false);
  readonly signUpPolicy = signal<SignUpPolicy>("invite");
  readonly dialogs = new Dialogs();
  /** From the link that opened the page. */
  invitation = "";

  private readonly key: string;
  private readonly sent: SentSaves;
  private readonly otherTabs: BroadcastChannel;
  /** An answer to an older question about the session is ignored. */
  private questions = 0;

  constructor(
    readonly store: ProjectStore,
    readonly siteUrl: URL,
  ) {
    this.key = `account ${siteUrl.pathname}`;
    this.sent = new SentSaves(`scandeck sent ${siteUrl.pathname}`);
    this.otherTabs = new BroadcastChannel(this.key);
    this.otherTabs.onmessage = () => this.refresh();
    const name = this.remembered()?.name;
    if (name) this.show(name, true);
  }

  get api(): Api {
    return new Api(this.siteUrl, this.name.peek());
  }

  /** Asks the server who is signed in. With no answer, all stays as it is. */
  async refresh(): Promise<void> {
    const question = ++this.questions;
    const reply = await this.api.ask<SessionReply>("GET", "api/session").catch(() => undefined);
    if (!reply || question !== this.questions) return;
    await this.take(reply, question);
    // Renews it. Should that fail, the next visit will.
    if (reply.account) this.api.ask("PUT", "api/session").catch(() => {});
  }

  /** For a request that answers with the session. */
  async change<Reply extends SessionReply>(method: string, path: string, body?: object) {
    const reply = await this.ask<Reply>(method, path, body);
    await this.take(reply, ++this.questions);
    this.otherTabs.postMessage(null);
    return reply;
  }

  async ask<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return this.api.ask<Reply>(method, path, body).catch(async (error: unknown) => {
      if (isRefusal(error, "signed-out")) await this.refresh();
      throw error;
    });
  }

  async projects(owner: string | null = this.name.peek()): Promise<Project[]> {
    return (await this.store.list()).filter((project) => project.owner === owner);
  }

  async bringAlong(ids: string[]): Promise<void> {
    for (const id of ids) await this.store.setDetails(id, { owner: this.name.peek() });
  }

  /** Once the session has ended. Each project leaves this browser, unless `fate` says otherwise. */
  async forget(fate: (project: Project) => "remove" | "keep-here" | "wait"): Promise<void> {
    savePreference(this.key, SIGNED_OUT);
    await this.sync.peek()?.stop();
    for (const project of await this.projects()) {
      const decided = fate(project);
      if (decided === "wait") continue;
      if (decided === "keep-here") await this.copyOut(project);
      await this.remove(project.id);
    }
    await this.take({ account: null, signUp: this.signUpPolicy.peek() }, ++this.questions);
    this.otherTabs.postMessage(null);
  }

  private async take({ account, signUp }: SessionReply, question: number): Promise<void> {
    const projects = await this.store.list();
    if (question !== this.questions) return;
    const remembered = this.remembered()?.name;
    if (account && (account.name !== remembered || !this.sync.peek())) {
      const leftHere = projects.filter(({ owner }) => owner === null).map(({ id }) => id);
      savePreference(this.key, JSON.stringify({ name: account.name, leftHere }));
    }
    this.signUpPolicy.value = signUp;
    this.hasToken.value = account?.hasToken ?? false;
    const name = account?.name ?? remembered ?? projects.find(({ owner }) => owner)?.owner ?? "";
    this.show(name, account !== null);
  }

  private show(name: string, isSignedIn: boolean): void {
    if (name === this.name.peek() && isSignedIn === (this.sync.peek() !== undefined)) return;
    this.sync.peek()?.stop();
    this.name.value = name;
    this.sync.value = isSignedIn ? this.startSync(name) : undefined;
  }

  private startSync(name: string): Sync {
    return new Sync(this.api, this.store, this.sent, {
      adopt: async ({ id, owner }) => {
        const now = owner === null ? this.remembered() : undefined;
        if (now?.name === name && !now.leftHere.includes(id)) await this.bringAlong([id]);
      },
      dropIfSignedOut: async (id) => {
        if (loadPreference(this.key) === SIGNED_OUT) await this.remove(id);
      },
      sessionEnded: () => this.refresh(),
    });
  }

  /** Under a new id, since the draft on the server goes its own way from here. */
  private async copyOut({ id, clonedFrom, thumbnail, deletedMs }: Project): Promise<void> {
    const { project, blobs } = await this.store.read(id);
    const details = { content: project.head.content, clonedFrom, deletedMs };
    const copy = await this.store.create(details, blobs);
    await this.store.setDetails(copy.id, { thumbnail });
  }

  private async remove(id: string): Promise<void> {
    await this.store.remove(id);
    await this.sent.settle(id);
  }

  private remembered(): Remembered | undefined {
    return JSON.parse(loadPreference(this.key) || SIGNED_OUT) ?? undefined;
  }
}

const accounts = new WeakMap<ProjectStore, Account>();

/** The page's two slots share one. */
export function accountOf({ store, siteUrl }: { store: ProjectStore; siteUrl: URL }): Account {
  const account = accounts.get(store) ?? new Account(store, siteUrl);
  accounts.set(store, account);
  return account;
}
