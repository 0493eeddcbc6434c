import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { distFolder } from "../../host/dist.ts";
import { CALL_AT_FAULT, Failure, onFile } from "../../host/failure.ts";
import { printable, shellWord } from "../terminal.ts";

export function startGame(directory: string): void {
  const starter = join(distFolder, "starter");
  onFile(CALL_AT_FAULT, directory, "make a game there", () => {
    mkdirSync(directory, { recursive: true });
    // Dot-files, such as a new git repository, may stay: none is overwritten.
    const present = readdirSync(directory).find((name) => !name.startsWith("."));
    if (present !== undefined) {
      throw new Failure(
        CALL_AT_FAULT,
        directory,
        `this folder is not empty, as it holds ${present}; name a new or empty one`,
      );
    }
    cpSync(starter, directory, { recursive: true, force: false });
    const about = JSON.parse(readFileSync(join(starter, "game.json"), "utf8"));
    const title = basename(resolve(directory));
    writeFileSync(
      join(directory, "game.json"),
      `${JSON.stringify({ ...about, title }, null, 2)}\n`,
    );
  });

  const word = shellWord(directory);
  console.log(
    printable(
      `Made a game in ${directory}. Next:\n` +
        `  scandeck dev ${word}      plays it, and restarts it when you save\n` +
        `  scandeck check ${word}    fails on anything that would go wrong on the board`,
    ),
  );
}
