// Any site can point a name of its own at this machine, and its page could then read our answers.
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { FastifyInstance } from "fastify";
import { Refusal } from "./refusal.ts";

/** Also at localhost, this machine's name and any IP address, none of which a site can own. */
export function answerOnlyAt(app: FastifyInstance, names: string[]): void {
  const own = ["localhost", hostname(), `${hostname()}.local`, ...names];
  const allowed = new Set(own.map((name) => name.toLowerCase()));
  app.addHook("onRequest", async (request) => {
    const name = request.hostname.toLowerCase();
    if (allowed.has(name) || name.endsWith(".localhost") || isIP(name.replace(/^\[|\]$/g, "")))
      return;
    const message = `this server does not answer as "${name}"; if that name is yours, give it to --allow-host`;
    throw new Refusal(403, { error: "wrong-host", message });
  });
}
