import { CALL_AT_FAULT, Failure } from "../../host/failure.ts";
import { setGameTakenDown } from "../../server/games.ts";
import { changeLibraryFile } from "../../server/library-file.ts";
import { setScoreTakenDown } from "../../server/scores.ts";
import { dataFolder } from "../data-folder.ts";
import { parseGameName } from "../game-name.ts";

/** `target` is author/project, or a score's id. */
export function takedown(target: string, options: { data?: string; undo?: boolean }): void {
  const game = /^\d+$/.test(target) ? undefined : parseGameName(target);
  const kind = game ? "game" : "score";
  const down = !options.undo;
  const folder = dataFolder(options);
  const found = changeLibraryFile(folder, { create: false }, (database) =>
    game
      ? setGameTakenDown(database, game, down)
      : setScoreTakenDown(database, Number(target), down),
  );
  if (!found) throw new Failure(CALL_AT_FAULT, target, `there is no such ${kind} in ${folder}`);
  console.log(`${kind} ${target} is ${down ? "taken down" : "back"}`);
}
