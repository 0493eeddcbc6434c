// Notices changes to a game's files, also to those that its folder holds only a link to.
import { type FSWatcher, readdirSync, readlinkSync, realpathSync, watch } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Core } from "./core.ts";

// An editor's save is several changes in a row: a new file, a rename, a deletion.
const QUIET_MS = 25;

/** Calls `onChange` once at the start too, for a save that came before the watching did. */
export function watchGame(core: Core, directory: string, onChange: () => void): void {
  const mayRead = (name: string) => core.loaderMayRead(name);
  let linkWatchers: FSWatcher[] = [];

  const timer = setTimeout(() => {
    for (const watcher of linkWatchers) watcher.close();
    linkWatchers = linkTargets(directory, mayRead).flatMap(
      (target) =>
        ifThere(() => watchIn(dirname(target), (name) => name === basename(target))) ?? [],
    );
    onChange();
  }, QUIET_MS);

  // A folder and not a file, since a save may put a new file in the old one's place.
  function watchIn(folder: string, matters: (name: string) => boolean): FSWatcher {
    return watch(folder, (_change, name) => {
      if (!name || matters(name)) timer.refresh();
    }).on("error", () => timer.refresh());
  }

  watchIn(directory, mayRead);
}

/** Each step of a chain of links, even one that leads to nothing yet. */
function linkTargets(directory: string, matters: (name: string) => boolean): string[] {
  const names = (ifThere(() => readdirSync(directory)) ?? []).filter(matters);
  const paths = new Set(names.map((name) => join(directory, name)));
  for (const path of paths) {
    ifThere(() => paths.add(resolve(realpathSync(dirname(path)), readlinkSync(path))));
  }
  return [...paths].slice(names.length);
}

/** Reading the game reports whatever is wrong with its files. */
function ifThere<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
