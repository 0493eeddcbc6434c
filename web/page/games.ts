// Opens the game that the address names, and keeps the two in step.
import {
  CATALOG_PATH,
  type Catalog,
  filePath,
  gamePagePath,
  type Manifest,
  manifestPath,
} from "../site/layout.ts";
import { addressOf, nameOf, parameter } from "./address.ts";
import { DownloadError, downloadBytes, downloadJson, siteUrl } from "./download.ts";
import { downloadReplay } from "./scores-replay.ts";

const DEFAULT_GAME = "gallery/defender";

/** Whatever plays and lists the games. A `name` is "author/project". */
export interface GameView {
  showCatalog(catalog: Catalog): void;
  /** These two close the open game. `progress` goes from 0 to 1. */
  showLoading(name: string, progress: number): void;
  showFailure(name: string, message: string): void;
  /** `files` are those that the console reads, by name. */
  open(manifest: Manifest, files: Map<string, Uint8Array>, replayInputs: boolean): void;
  /** Returns why the trace cannot be watched, or an empty string. */
  watchScore(id: number, trace: Uint8Array): string;
}

export interface OpenOptions {
  /** The game that is open plays on until the new one has been downloaded. */
  quietly?: boolean;
  /** The new game fast-forwards through the inputs of the play that it replaces. */
  replayInputs?: boolean;
}

export class Games {
  catalog: Catalog = { server: "static", games: [] };
  /** Of the open game. */
  manifest: Manifest | undefined;
  #opening = new AbortController();
  /** The open game's files by hash, so that a save under `dev` fetches only what it changed. */
  #cache = new Map<string, Uint8Array>();

  constructor(private readonly view: GameView) {}

  async start(): Promise<void> {
    this.view.showLoading("the list of games", 0);
    try {
      this.setCatalog(await downloadJson<Catalog>(siteUrl(CATALOG_PATH)));
    } catch (error) {
      this.view.showFailure("", failure("The list of games", error, "Reload the page"));
      return;
    }
    addEventListener("popstate", () => this.followAddress());
    await this.followAddress();
  }

  setCatalog(catalog: Catalog): void {
    this.catalog = catalog;
    this.view.showCatalog(catalog);
  }

  pick(name: string): Promise<void> {
    if (location.search !== addressOf(name)) history.pushState(null, "", addressOf(name));
    return this.followAddress();
  }

  async watchReplay(id: number): Promise<void> {
    if (!this.manifest) return;
    const address = `${addressOf(nameOf(this.manifest))}&v=${this.manifest.version}&replay=${id}`;
    if (location.search !== address) history.pushState(null, "", address);
    await this.followAddress({ quietly: true });
  }

  openGamePage(): void {
    if (this.manifest) open(siteUrl(gamePagePath(this.manifest)), "_blank", "noopener");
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
      if (!options.quietly && !signal.aborted) this.view.showLoading(name, share);
    };

    let manifest: Manifest | undefined;
    let files: Map<string, Uint8Array>;
    try {
      showProgress(0);
      manifest = await downloadJson<Manifest>(siteUrl(manifestPath(id)), { signal });
      files = await downloadFiles(manifest, this.#cache, signal, showProgress);
    } catch (error) {
      if (signal.aborted) return;
      this.#opening.abort();
      const missing = error instanceof DownloadError && error.status === 404 && !manifest;
      const pinned = id.version !== latest.version;
      return this.#fail(name, missing && pinned ? noSuchVersion : failure(name, error, "Pick it"));
    }
    if (signal.aborted) return;
    this.#cache.clear();
    for (const { name: file, hash } of manifest.files) {
      const bytes = files.get(file);
      if (bytes) this.#cache.set(hash, bytes);
    }
    this.manifest = manifest;
    this.view.open(manifest, files, options.replayInputs === true);
    document.title = `${manifest.title} · Scandeck`;
    const refusal = replay && this.view.watchScore(replay.id, replay.trace);
    if (refusal) this.#fail(name, `The replay cannot be played: ${refusal}.`);
  }

  #fail(name: string, message: string): void {
    this.manifest = undefined;
    document.title = "Scandeck";
    this.view.showFailure(name, message);
  }
}

function failure(subject: string, error: unknown, retry: string): string {
  const cause = error instanceof DownloadError ? error.message : "the server sent something else";
  return `${subject} could not be downloaded: ${cause}. ${retry} to try again.`;
}

/** Returns the files that the console reads, by name. */
async function downloadFiles(
  manifest: Manifest,
  cache: Map<string, Uint8Array>,
  signal: AbortSignal,
  showProgress: (share: number) => void,
): Promise<Map<string, Uint8Array>> {
  const wanted = manifest.files.filter((file) => file.read);
  const total = wanted.reduce((sum, { hash, size }) => sum + (cache.has(hash) ? 0 : size), 0);
  let received = 0;
  const onBytes = (count: number) => {
    received += count;
    showProgress(received / total);
  };
  const files = wanted.map(async ({ name, hash, size }) => {
    const bytes =
      cache.get(hash) ?? (await downloadBytes(siteUrl(filePath(hash)), { signal, onBytes }));
    if (bytes.length !== size) throw new DownloadError(`${name} came damaged`);
    return [name, bytes] as const;
  });
  return new Map(await Promise.all(files));
}
