// An author at a library, for `publish` and `unpublish`.
import { CALL_AT_FAULT, Failure } from "../host/failure.ts";
import type { GameId } from "../site/site.ts";
import { Client } from "./client.ts";
import { checkedName, parseGameName } from "./game-name.ts";
import { printDiagnostic } from "./terminal.ts";

export interface AuthorOptions {
  server: string;
  token?: string;
}

/** Tries the token. `name` is "author/project", or a project of the token's author. */
export async function signIn(
  options: AuthorOptions,
  name: string,
): Promise<{ client: Client; game: GameId }> {
  const token = options.token?.trim();
  if (!token || !/^\w+$/.test(token)) {
    const message = "give your token here or in SCANDECK_TOKEN; `scandeck token` issues one";
    throw new Failure(CALL_AT_FAULT, "--token", message);
  }
  const client = new Client(options.server, token);
  if (/^http:\/\/(?!(localhost|127\.[\d.]+|\[::1\])[:/])/.test(client.root)) {
    const message = "the token crosses the network unencrypted; prefer https";
    printDiagnostic({ file: client.root, line: null, message }, "warning: ");
  }
  const { author } = await client.json<{ author: unknown }>("api/author");
  const game = name.includes("/")
    ? parseGameName(name)
    : { author: checkedName(String(author)), project: checkedName(name) };
  return { client, game };
}
