// Serves the workshop's page.
import { extname } from "node:path";
import type { FastifyInstance } from "fastify";
import { WORKSHOP_POLICY, workshopFiles } from "../site/workshop-files.ts";
import { Asset } from "./asset.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".png": "image/png",
};

/** Its user may be signed in, so no other site may frame it. */
const POLICY = `${WORKSHOP_POLICY}; frame-ancestors 'self'`;

export function serveWorkshop(app: FastifyInstance): void {
  // Relative, so that it holds under a URL prefix.
  app.get("/workshop", ({ url }, reply) => reply.redirect(url.replace("/workshop", "workshop/")));
  for (const [path, bytes] of workshopFiles()) {
    const asset = new Asset(TYPES[extname(path)] ?? "application/octet-stream", bytes);
    for (const route of new Set([path, path.replace(/index\.html$/, "")])) {
      app.get(`/${route}`, (request, reply) =>
        asset.send(request, reply.header("content-security-policy", POLICY)),
      );
    }
  }
}
