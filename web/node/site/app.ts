// Serves a site over HTTP.
import { readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import Fastify, { type FastifyInstance } from "fastify";
import { CATALOG_PATH, filePath } from "../../site.ts";
import { distFolder } from "../dist.ts";
import { CALL_AT_FAULT, Failure } from "../failure.ts";
import type { Site } from "./site.ts";

const PAGE_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function siteApp(site: Site): FastifyInstance {
  const app = Fastify();
  app.addHook("onSend", async (_request, reply) => {
    reply.header("x-content-type-options", "nosniff");
  });

  // Relative, so that it holds under a URL prefix.
  for (const path of ["/", "/sim"]) {
    app.get(path, (request, reply) => reply.redirect(`sim/${request.url.slice(path.length)}`));
  }
  for (const name of readdirSync(join(distFolder, "sim"))) {
    const bytes = readFileSync(join(distFolder, "sim", name));
    const type = PAGE_TYPES[extname(name)] ?? "application/octet-stream";
    app.get(`/sim/${name === "index.html" ? "" : name}`, (_, reply) =>
      reply.type(type).send(bytes),
    );
  }

  app.get(`/${CATALOG_PATH}`, () => site.catalog());
  app.get<{ Params: { author: string; project: string; version: string } }>(
    "/games/:author/:project/:version(^\\d+).json",
    ({ params }, reply) =>
      site.manifest({ ...params, version: Number(params.version) }) ?? reply.callNotFound(),
  );
  app.get<{ Params: { hash: string } }>(`/${filePath(":hash")}`, ({ params }, reply) => {
    const bytes = site.file(params.hash);
    if (!bytes) return reply.callNotFound();
    return reply
      .type("application/octet-stream")
      .header("cache-control", "public, max-age=31536000, immutable")
      .send(bytes);
  });
  return app;
}

/** Gives the simulator's URL. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "it is in use; choose another with --port" : message;
    throw new Failure(CALL_AT_FAULT, `${host}:${port}`, `cannot listen there: ${cause}`);
  }
  const { port: chosen } = app.server.address() as AddressInfo;
  return `http://${host.includes(":") ? `[${host}]` : host}:${chosen}/sim/`;
}
