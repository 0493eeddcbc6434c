import { createInterface } from "node:readline/promises";
import { CALL_AT_FAULT, Failure } from "../../host/failure.ts";
import { counted } from "../../host/wording.ts";
import type { Unpublished } from "../../server/games.ts";
import { type AuthorOptions, signIn } from "../author.ts";
import { splitVersion } from "../game-name.ts";
import { printable, wrapped } from "../terminal.ts";

export async function unpublish(
  target: string,
  options: AuthorOptions & { yes?: boolean },
): Promise<void> {
  const { name, version } = splitVersion(target);
  const { client, game } = await signIn(options, name);
  const path = `${game.author}/${game.project}`;
  const what = `${version === undefined ? "every version" : `version ${version}`} of ${path}`;
  if (process.stdin.isTTY && !options.yes && !(await agrees(`Erase ${what} for good?`))) {
    throw new Failure(CALL_AT_FAULT, target, "nothing was unpublished");
  }

  const { erased, kept } = await client.json<Partial<Unpublished>>(
    `api/games/${path}${version === undefined ? "" : `/versions/${version}`}`,
    { method: "DELETE" },
  );
  const list = (names: unknown, heading: (files: string) => string) =>
    Array.isArray(names) && names.length > 0
      ? [heading(counted(names.length, "file")), ...wrapped(names)]
      : [];
  const lines = [
    `unpublished ${what}`,
    ...list(erased, (files) => `erased ${files}:`),
    ...list(kept, (files) => `still public in other versions or games, ${files}:`),
    "Copies that others have taken remain, so replace any password or key that was in it.",
  ];
  console.log(printable(lines.join("\n")));
}

async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close it with no answer.
  const closed = new Promise<string>((answer) => terminal.once("close", () => answer("")));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `), closed]).catch(
    () => "",
  );
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
