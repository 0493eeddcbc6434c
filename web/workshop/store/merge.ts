// Joins two lines of work on a project, file by file, and loses neither.
//
// Where both changed a file, ours keeps the name and theirs is put beside it as
// "main.lua.conflict-1a2b3c4d", until the author chooses. That is an ordinary file, so a conflict
// reaches every tab, server and zip with no record of its own.
import { type Content, changedPaths, entryAt } from "./content.ts";

export interface Conflict {
  path: string;
  /** The file that holds the other version. */
  otherPath: string;
}

const CONFLICT_SUFFIX = /\.conflict-[0-9a-f]{8}$/;

/** `base` is what both started from. */
export function merge(base: Content, ours: Content, theirs: Content): Content {
  const files = new Map(Object.entries(theirs.files));
  for (const path of changedPaths(base, ours)) {
    const [our, their] = [entryAt(ours, path), entryAt(theirs, path)];
    const theyChanged = their?.hash !== entryAt(base, path)?.hash;
    if (!our) {
      // An edit outweighs a deletion.
      if (!theyChanged) files.delete(path);
      continue;
    }
    files.set(path, our);
    if (their && theyChanged && their.hash !== our.hash) {
      files.set(`${path}.conflict-${their.hash.slice(0, 8)}`, their);
    }
  }
  const name = ours.name === base.name ? theirs.name : ours.name;
  return { name, files: Object.fromEntries(files) };
}

export function conflictsAmong(paths: Iterable<string>): Conflict[] {
  return [...paths]
    .filter((path) => CONFLICT_SUFFIX.test(path))
    .sort()
    .map((otherPath) => ({ path: otherPath.replace(CONFLICT_SUFFIX, ""), otherPath }));
}
