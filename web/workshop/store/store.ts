// The projects in this browser, which all of its tabs share.
//
// A tab `save`s onto the store, and a server is one more place that holds revisions:
//
//   to send:     `read`, upload the head on top of `synced.number`, then `acknowledge`;
//   to fetch:    download the files at the `changedPaths` from `synced`, then `receive`.
//
// Each call is one transaction, so it happens whole or not at all, whatever other tabs are doing.
import type { VersionId } from "../../site/layout.ts";
import { type Blobs, type Content, type Revision, sameContent } from "./content.ts";

export interface ProjectDetails {
  /** The account that it belongs to, or null for this browser. */
  owner: string | null;
  clonedFrom: VersionId | null;
  /** Its name in the library, once it has been published. */
  publishedAs: string | null;
  /** When it went to the bin, from which it can be brought back. */
  deletedMs: number | null;
}

export interface Project extends ProjectDetails {
  /** 32 random hexadecimal digits, the same in every place. */
  id: string;
  head: Revision;
  /** The newest of the server's revisions that `head` builds on, with the server's number. */
  synced: Revision | null;
  changedMs: number;
  /** A PNG of the game. It stays in this browser. */
  thumbnail: Uint8Array | null;
}

export interface NewProject extends Partial<ProjectDetails> {
  content: Content;
  /** For a project that comes from a server. */
  id?: string;
  synced?: Revision;
}

export interface Checkpoint {
  id: number;
  timeMs: number;
  /** Such as "Published as version 3". Automatic ones have none, and only those are thinned. */
  label: string | null;
  content: Content;
}

/** The project was removed for good, as at a sign-out in another tab. */
export class ProjectGone extends Error {
  constructor() {
    super("this project is no longer in this browser");
  }
}

export interface ProjectStore {
  /** Those in the bin too. The last changed comes first. */
  list(): Promise<Project[]>;
  get(id: string): Promise<Project | undefined>;
  /** With the bytes of those of its head's files that are `wanted`, by default all. */
  read(id: string, wanted?: (hash: string) => boolean): Promise<{ project: Project; blobs: Blobs }>;
  /** A file of the head or of a checkpoint. */
  blob(id: string, hash: string): Promise<Uint8Array | undefined>;

  /** Fails if the id is taken. */
  create(project: NewProject, blobs: Blobs): Promise<Project>;
  /**
   * Stores `content`, which builds on `base`, merged with whatever was stored since. `blobs` has the
   * files that differ from `base`. It takes the project out of the bin.
   */
  save(id: string, base: Content, content: Content, blobs: Blobs): Promise<Project>;
  setDetails(
    id: string,
    details: Partial<Pick<Project, keyof ProjectDetails | "synced" | "thumbnail">>,
  ): Promise<Project>;
  /** For good, with its files and its history. */
  remove(id: string): Promise<void>;

  /** Merges a server's revision into the head. One that is no newer than `synced` is ignored. */
  receive(id: string, revision: Revision, blobs: Blobs): Promise<Project>;
  /** The server has taken what was sent to it, as this revision. */
  acknowledge(id: string, revision: Revision): Promise<Project>;

  /** Newest first. */
  history(id: string): Promise<Checkpoint[]>;
  /** Keeps the head in the history. */
  checkpoint(id: string, label: string): Promise<void>;

  /** Tells of each change to a project, by this tab or another. Returns what stops it. */
  watch(listener: (id: string) => void): () => void;
}

export function isOnServer({ head, synced }: Project): boolean {
  return synced !== null && sameContent(head.content, synced.content);
}
