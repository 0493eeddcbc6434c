import { CALL_AT_FAULT, Failure } from "../../host/failure.ts";
import { hasAccounts } from "../../server/accounts.ts";
import { newCode } from "../../server/codes.ts";
import { Library } from "../../server/library.ts";
import { libraryApp } from "../../server/library-app.ts";
import { readLimits } from "../../server/limits.ts";
import { listen } from "../../server/site-app.ts";
import { invitationPath, type SignUpPolicy } from "../../site/account-api.ts";
import { dataFolder } from "../data-folder.ts";

export interface ServeOptions {
  host: string;
  port: number;
  data?: string;
  limit?: string[];
  trustProxy?: string;
  signup: SignUpPolicy;
}

export async function serve(options: ServeOptions): Promise<void> {
  const folder = dataFolder(options);
  const library = new Library(folder, readLimits(options.limit ?? []));
  const signUp = { policy: options.signup, firstCode: newCode() };
  const app = await libraryApp(library, options.trustProxy, signUp).catch((error: Error) => {
    // Fastify reads the addresses, and its error has no code of its own.
    const isAddress = /^invalid (IP|range)/.test(error.message);
    throw isAddress ? new Failure(CALL_AT_FAULT, "--trust-proxy", error.message) : error;
  });
  const url = await listen(app, options.host, options.port);
  // Closing moves the journal into the database, which is then whole by itself.
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => void app.close().then(() => library.close()));
  }
  const lines = [`Scandeck is at ${url}`, `Its library is kept in ${folder}`];
  if (!hasAccounts(library.database)) {
    const link = new URL(`../${invitationPath(signUp.firstCode)}`, url);
    lines.push(`Make its first account, to publish from the workshop, at ${link}`);
  }
  console.log(lines.join("\n"));
}
