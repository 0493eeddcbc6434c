// Opens the game that the address names, and keeps the two in step.
import {
  CATALOG_PATH,
  type Catalog,
  filePath,
  type Manifest,
  manifestPath,
  type VersionId,
} from "../site.ts";
import { addressOf, parameter } from "./address.ts";
import { DownloadError, downloadBytes, downloadJson, siteUrl } from "./download.ts";
import { downloadReplay } from "./scores-replay.ts";
import type { Shell } from "./shell.ts";

const DEFAULT_GAME = "gallery/defender";

export function nameOf({ author, project }: VersionId): string {
  return `${author}/${project}`;
}

export interface OpenOptions {
  /** The game that is open plays on until the new one has come. */
  quietly?: boolean;
  /** The new game races through the inputs of the play that it replaces. */
  replayInputs?: boolean;
}

export class Games {
  catalog: Catalog = { server: "static", games: [] };
  /** Of the open game. */
  manifest: Manifest | undefined;
  #opening = new AbortController();
  /** The open game's files by hash, so that a save under `dev` fetches only what it changed. */
  #held = new Map<string, Uint8Array>();

  constructor(private readonly shell: Shell) {}

  async start(): Promise<void> {
    this.shell.showLoading("the list of games", 0);
    try {
      this.catalog = await downloadJson<Catalog>(siteUrl(CATALOG_PATH));
      this.shell.setServer(this.catalog.server);
      this.shell.setCatalog(this.catalog.games);
    } catch (error) {
      this.shell.showFailure("", failure("The list of games", error, "Reload the page"));
      return;
    }
    addEventListener("popstate", () => this.followAddress());
    await this.followAddress();
  }

  pick(name: string): Promise<void> {
    if (location.search !== addressOf(name)) history.pushState(null, "", addressOf(name));
    return this.followAddress();
  }

  async followAddress(options: OpenOptions = {}): Promise<void> {
    this.#opening.abort();
    this.#opening = new AbortController();
    const { signal } = this.#opening;

    const { games } = this.catalog;
    const named = (name: string) => games.find((game) => nameOf(game) === name);
    const asked = parameter("jeu");
    const latest = asked ? named(asked) : (named(DEFAULT_GAME) ?? games[0]);
    if (!latest) {
      const message = asked
        ? `There is no game called ${asked} here.`
        : "There is no game here yet.";
      return this.#fail(asked ?? "", message);
    }
    const name = nameOf(latest);
    if (!asked) history.replaceState(null, "", addressOf(name));

    const replayId = parameter("replay");
    const replay = replayId ? await downloadReplay(replayId, latest, signal) : undefined;
    if (signal.aborted) return;
    if (typeof replay === "string") return this.#fail(name, replay);

    const version = String(replay?.version ?? parameter("v") ?? latest.version);
    const noSuchVersion = `${name} has no version ${version}. Its latest is ${latest.version}.`;
    if (!/^[1-9]\d{0,8}$/.test(version)) return this.#fail(name, noSuchVersion);
    const id = { ...latest, version: Number(version) };
    const showProgress = (share: number) => {
      if (!options.quietly && !signal.aborted) this.shell.showLoading(name, share);
    };

    let manifest: Manifest | undefined;
    let files: Map<string, Uint8Array>;
    try {
      showProgress(0);
      manifest = await downloadJson<Manifest>(siteUrl(manifestPath(id)), { signal });
      files = await downloadFiles(manifest, this.#held, signal, showProgress);
    } catch (error) {
      if (signal.aborted) return;
      this.#opening.abort();
      const missing = error instanceof DownloadError && error.status === 404 && !manifest;
      const pinned = id.version !== latest.version;
      return this.#fail(name, missing && pinned ? noSuchVersion : failure(name, error, "Pick it"));
    }
    if (signal.aborted) return;
    this.#held.clear();
    for (const { name: file, hash } of manifest.files) {
      const bytes = files.get(file);
      if (bytes) this.#held.set(hash, bytes);
    }
    this.#open(manifest, files, options);
    const refusal = replay && this.shell.watchScore(replay.id, replay.trace);
    if (refusal) this.#fail(name, `The replay cannot be played: ${refusal}.`);
  }

  #open(manifest: Manifest, files: Map<string, Uint8Array>, options: OpenOptions): void {
    const folder = new this.shell.Folder();
    try {
      for (const [name, bytes] of files) folder.add(name, bytes);
      this.manifest = manifest;
      this.shell.openGame(manifest, folder, options.replayInputs === true);
    } finally {
      folder.delete();
    }
    document.title = `${manifest.title} · Scandeck`;
  }

  #fail(name: string, message: string): void {
    this.manifest = undefined;
    document.title = "Scandeck";
    this.shell.showFailure(name, message);
  }
}

function failure(subject: string, error: unknown, retry: string): string {
  const cause = error instanceof DownloadError ? error.message : "the server sent something else";
  return `${subject} could not be downloaded: ${cause}. ${retry} to try again.`;
}

/** Those that the console reads. */
async function downloadFiles(
  manifest: Manifest,
  held: Map<string, Uint8Array>,
  signal: AbortSignal,
  showProgress: (share: number) => void,
): Promise<Map<string, Uint8Array>> {
  const wanted = manifest.files.filter((file) => file.read);
  const total = wanted.reduce((sum, { hash, size }) => sum + (held.has(hash) ? 0 : size), 0);
  let received = 0;
  const onBytes = (count: number) => {
    received += count;
    showProgress(received / total);
  };
  const files = wanted.map(async ({ name, hash, size }) => {
    const bytes =
      held.get(hash) ?? (await downloadBytes(siteUrl(filePath(hash)), { signal, onBytes }));
    if (bytes.length !== size) throw new DownloadError(`${name} came damaged`);
    return [name, bytes] as const;
  });
  return new Map(await Promise.all(files));
}
