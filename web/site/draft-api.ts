// What the workshop and a library say to each other about drafts. docs/accounts.md has the routes.
import type { Content } from "../workshop/store/content.ts";
import type { VersionId } from "./layout.ts";

export const MAX_DRAFT_BYTES = 64 * 2 ** 20;
export const MAX_DRAFT_FILES = 4096;
/** In a save's zip, beside the files, each of which is named by its hash. */
export const SAVE_ENTRY = "save.json";

export interface Save {
  /** The revision that it builds on, or 0 for a new draft. */
  base: number;
  content: Content;
  /** Whether the draft is in the bin. */
  deleted: boolean;
  clonedFrom: VersionId | null;
  /** Both are 32 hexadecimal digits. The server notes each sender's last save, by its id. */
  sender: string;
  id: string;
}

/** A named checkpoint that a browser has kept. It travels as a save does. */
export interface NamedCheckpoint {
  label: string;
  timeMs: number;
  content: Content;
}

export interface DraftEntry {
  id: string;
  /** Rises with each save. It is the save's time in ms, so a restored backup reuses none. */
  revision: number;
  deleted: boolean;
  publishedAs: string | null;
}

export interface DraftList {
  drafts: DraftEntry[];
  /** The account's published games. */
  games: VersionId[];
  usedBytes: number;
  quotaBytes: number;
}

export interface Draft extends DraftEntry {
  content: Content;
  clonedFrom: VersionId | null;
  /** Newest first. From these a browser learns of a save whose answer it never got. */
  saves: { id: string; revision: number }[];
}

export interface DraftCheckpoint {
  id: number;
  timeMs: number;
  label: string | null;
}

export const DRAFTS_PATH = "api/drafts";

export function draftPath(id: string): string {
  return `${DRAFTS_PATH}/${id}`;
}

export function publishLabel(version: number): string {
  return `Published as version ${version}`;
}

/** The server and the browser each keep a publish, a moment apart. */
export function isSameCheckpoint(a: Omit<DraftCheckpoint, "id">, b: typeof a): boolean {
  const isPublish = a.label === publishLabel(Number(a.label?.split(" ").at(-1)));
  return a.label === b.label && (isPublish || a.timeMs === b.timeMs);
}
