// Names as a command's user types them.
import { basename, resolve } from "node:path";
import { CALL_AT_FAULT, Failure } from "../host/failure.ts";
import { NAME_RULE, nameFromFolder, nameProblem } from "../site/names.ts";
import type { GameId } from "../site/site.ts";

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
  if (project) return project;
  const message = `this folder's name does not fit in an address; name the game with --as (${NAME_RULE})`;
  throw new Failure(CALL_AT_FAULT, directory, message);
}

/** Splits "ada/pong@3". */
export function splitVersion(text: string): { name: string; version?: number } {
  const [, name = "", version] = /^(.*?)(?:@(\d{1,9}))?$/s.exec(text) ?? [];
  return { name, version: version ? Number(version) : undefined };
}
