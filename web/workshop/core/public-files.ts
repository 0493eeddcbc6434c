// Which of a project's files become public: those that the command would choose in a folder with
// no links, hidden files or git, as a project has none.
import ignore from "ignore";
import { isKnownSource } from "../../cli/source-kinds.ts";
import type { Files } from "../../host/files.ts";
import type { GameReport } from "../../host/reports.ts";

export interface PublicFiles {
  files: Files;
  leftOut: string[];
}

export function choosePublicFiles(all: Files, game: GameReport): PublicFiles {
  const listed = ignore({ ignorecase: false }).add(game.publish);
  const isPublic = (path: string) =>
    game.files_read.includes(path) ||
    game.publish.includes(path) ||
    isKnownSource(path.replace(/.*\//, "")) ||
    listed.ignores(path);
  const files = new Map([...all].filter(([path]) => isPublic(path)));
  return { files, leftOut: [...all.keys()].filter((path) => !files.has(path)).sort() };
}
