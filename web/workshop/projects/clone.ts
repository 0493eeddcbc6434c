// Copies a public game, with all its sources, into a new project.
import { DownloadError, downloadBytes, downloadJson, siteUrl } from "../../page/download.ts";
import { filePath, type Manifest, manifestPath, zipPath } from "../../site/layout.ts";
import { entryAt } from "../store/content.ts";
import type { Workshop } from "../workshop.ts";
import { createProject } from "./create.ts";

export interface CloneRequest {
  /** Of the new project. */
  id: string;
  /** "author/project". */
  name: string;
  /** By default the latest. */
  version: string | undefined;
  signal: AbortSignal;
}

export async function cloneGame(workshop: Workshop, request: CloneRequest): Promise<void> {
  const { library, slowCore } = workshop;
  const { id, signal } = request;
  await library.refresh();
  if (library.failure.peek()) throw new Error(library.failure.peek());
  const name = request.name.toLowerCase().replace(/\/$/, "");
  const latest = library.catalog
    .peek()
    ?.games.find((game) => `${game.author}/${game.project}` === name);
  if (!latest) throw new Error("there is no such game here");

  const { author, project } = latest;
  const clonedFrom = { author, project, version: Number(request.version ?? latest.version) };
  const [manifest, zip, thumbnail] = await Promise.all([
    downloadJson<Manifest>(siteUrl(manifestPath(clonedFrom)), { signal }),
    downloadBytes(siteUrl(zipPath(clonedFrom)), { signal }),
    latest.thumbnail ? downloadBytes(siteUrl(filePath(latest.thumbnail)), { signal }) : null,
  ]).catch((error) => {
    const missing = error instanceof DownloadError && error.status === 404 && request.version;
    throw missing ? new Error(`it has no version ${request.version}`) : error;
  });
  const files = await slowCore.run("unzip", { signal }, zip);
  const content = await slowCore.run("contentOf", { files, signal }, "");
  const damaged = manifest.files.find(({ name, hash }) => entryAt(content, name)?.hash !== hash);
  if (damaged) throw new Error(`${damaged.name} came damaged`);
  await createProject(workshop, manifest.title, files, { id, clonedFrom, thumbnail });
}
