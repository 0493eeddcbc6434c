// Nothing is written until every file has arrived and matches its hash.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { distFolder } from "../../host/dist.ts";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT, onFile } from "../../host/failure.ts";
import type { Files } from "../../host/files.ts";
import { counted } from "../../host/wording.ts";
import { bundledFiles, bundledFolder } from "../../site/bundled.ts";
import { sha256 } from "../../site/hash.ts";
import {
  CATALOG_PATH,
  type Catalog,
  filePath,
  type Manifest,
  type ManifestFile,
  manifestPath,
  type VersionId,
} from "../../site/layout.ts";
import { ORIGIN_FILE, type Origin } from "../../site/origin.ts";
import type { GameId } from "../../site/site.ts";
import { SourceCheck } from "../../site/version-limits.ts";
import { DEFAULT_SERVER } from "../address.ts";
import { Client, Unreachable } from "../client.ts";
import { parseGameName, splitVersion } from "../game-name.ts";
import { printable, shellWord, showProgress } from "../terminal.ts";

const STUBS_FILE = "types/scandeck.lua";
const EDITOR_FILE = ".luarc.json";
const DOWNLOADS_AT_ONCE = 6;
const GAME_PAGE_PATH =
  /^(.*\/)games\/([^/]+\/[^/]+?)(?:\/|\/index\.html|\/(\d+)\.(?:html|json|zip))?$/;

interface Copy {
  what: string;
  files: Files;
  origin: Origin;
}

export async function clone(
  name: string,
  into: string | undefined,
  options: { server: string },
): Promise<void> {
  const { game, pinned, server = options.server } = parseRequest(name);
  const directory = into ?? game.project;
  checkEmpty(directory);

  const { what, files, origin } = await fromServer(server, game, pinned).catch((error: unknown) => {
    const noLibrary = error instanceof Unreachable && server === DEFAULT_SERVER;
    const bundled = noLibrary && pinned === undefined ? fromPackage(game) : undefined;
    if (!bundled) throw error;
    return bundled;
  });
  // A dot-file is not published, and without this one an editor does not find the stubs.
  if (files.has(STUBS_FILE)) {
    files.set(EDITOR_FILE, readFileSync(join(distFolder, "starter", EDITOR_FILE)));
  }
  files.set(ORIGIN_FILE, Buffer.from(`${JSON.stringify(origin, null, 2)}\n`));
  writeFolder(directory, files);
  const next = `play and edit it: scandeck dev ${shellWord(directory)}`;
  console.log(printable(`cloned ${what} into ${directory}\n${next}`));
}

/** From "author/project", "author/project@3", or the address of the game's page or simulator. */
function parseRequest(text: string): { game: GameId; pinned?: number; server?: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, root, paged, pagedVersion] = GAME_PAGE_PATH.exec(url?.pathname ?? "") ?? [];
  const linked = url?.searchParams.get("jeu");
  const parts = linked ? [linked, url?.searchParams.get("v")] : [paged ?? text, pagedVersion];
  const { name, version } = splitVersion(parts.filter(Boolean).join("@"));
  const server = linked ? text : root && new URL(root, url).href;
  return { game: parseGameName(name), pinned: version, server };
}

async function fromServer(server: string, game: GameId, pinned?: number): Promise<Copy> {
  const client = new Client(server);
  const id = { ...game, version: pinned ?? (await latestVersion(client, game)) };
  const files = await download(client, await listFiles(client, id)).finally(() => showProgress(""));
  const what = `version ${id.version} of ${id.author}/${id.project} (${counted(files.size, "file")})`;
  return { what, files, origin: { server: client.root, ...id } };
}

function fromPackage({ author, project }: GameId): Copy | undefined {
  if (!existsSync(join(bundledFolder, author, project))) return undefined;
  return {
    what: `this release's own ${author}/${project}`,
    files: bundledFiles(author, project),
    origin: { author, project },
  };
}

function checkEmpty(directory: string): void {
  if (!existsSync(directory)) return;
  if (onFile(CALL_AT_FAULT, directory, "clone into it", () => readdirSync(directory)).length > 0) {
    throw new Failure(CALL_AT_FAULT, directory, "this folder is not empty; name another");
  }
}

async function latestVersion(client: Client, { author, project }: GameId): Promise<number> {
  const { games } = await client.json<Partial<Catalog>>(CATALOG_PATH);
  const entry = Array.isArray(games)
    ? games.find((game) => game?.author === author && game.project === project)
    : undefined;
  if (entry && Number.isSafeInteger(entry.version)) return entry.version;
  throw client.failure("", `there is no game ${author}/${project} here`);
}

async function listFiles(client: Client, id: VersionId): Promise<ManifestFile[]> {
  const { files } = await client.json<Partial<Manifest>>(manifestPath(id));
  const isFile = (file: Partial<ManifestFile> | null) =>
    typeof file?.name === "string" &&
    typeof file.hash === "string" &&
    /^[0-9a-f]{64}$/.test(file.hash) &&
    Number.isSafeInteger(file.size) &&
    Number(file.size) >= 0;
  if (!Array.isArray(files) || files.length === 0 || !files.every(isFile)) {
    throw client.failure(manifestPath(id), "this is not a game's manifest", GAME_AT_FAULT);
  }
  const check = new SourceCheck();
  for (const { name, size } of files) check.add(name, size);
  return files;
}

async function download(client: Client, listed: ManifestFile[]): Promise<Files> {
  const files: Files = new Map();
  const waiting = [...listed];
  const downloadInTurn = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const bytes = await client.bytes(filePath(file.hash), file.size);
      if (sha256(bytes) !== file.hash) {
        throw new Failure(GAME_AT_FAULT, file.name, "what the server sent does not match its hash");
      }
      files.set(file.name, bytes);
      showProgress(`file ${files.size} of ${listed.length}`);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn)).finally(() =>
    waiting.splice(0),
  );
  return files;
}

/** On a failure, takes away what it made and nothing else. */
function writeFolder(directory: string, files: Files): void {
  checkEmpty(directory);
  const made: (string | undefined)[] = [];
  try {
    for (const [name, bytes] of files) {
      const path = join(directory, name);
      onFile(CALL_AT_FAULT, path, "write it", () => {
        made.push(mkdirSync(dirname(path), { recursive: true }));
        if (!existsSync(path)) made.push(path);
        writeFileSync(path, bytes, { flag: "wx" });
      });
    }
  } catch (error) {
    for (const path of made) if (path) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
