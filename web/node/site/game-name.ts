// Names as a command's user types them.
import { basename, resolve } from "node:path";
import { CALL_AT_FAULT, Failure } from "../failure.ts";
import { nameFromFolder, nameProblem } from "./names.ts";
import type { GameId } from "./site.ts";

export function checkedName(name: string): string {
  const problem = nameProblem(name);
  if (problem) throw new Failure(CALL_AT_FAULT, name, problem);
  return name;
}

/** From "author/project". */
export function parseGameName(text: string): GameId {
  const [author, project, ...rest] = text.split("/");
  if (!author || !project || rest.length > 0) {
    throw new Failure(
      CALL_AT_FAULT,
      text,
      "name a game as author/project, such as gallery/orchard",
    );
  }
  return { author: checkedName(author), project: checkedName(project) };
}

export function projectOfFolder(directory: string): string {
  const project = nameFromFolder(basename(resolve(directory)));
  const problem = nameProblem(project);
  if (!problem) return project;
  throw new Failure(CALL_AT_FAULT, directory, `the folder's name cannot name a game: ${problem}`);
}
