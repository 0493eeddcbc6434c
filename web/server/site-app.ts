// Serves a site over HTTP.
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import Fastify, {
  type FastifyInstance,
  type FastifyReply,
  type FastifyServerOptions,
} from "fastify";
import { CALL_AT_FAULT, Failure } from "../host/failure.ts";
import { zipVersion } from "../site/archive.ts";
import { authorPage } from "../site/author-page.ts";
import { gamePage } from "../site/game-page.ts";
import { CATALOG_PATH, type Catalog, filePath, type Manifest } from "../site/layout.ts";
import { brotliOf, pageFiles, SIMULATOR_POLICY } from "../site/page-files.ts";
import { PAGE_POLICY } from "../site/page-frame.ts";
import { type GameId, latestOf, type Site } from "../site/site.ts";
import { Asset, type Compression } from "./asset.ts";
import { Packs } from "./packs.ts";
import { answerErrors, notFound } from "./refusal.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};
const typeOf = (path: string) => TYPES[extname(path)] ?? "application/octet-stream";

// The next visitor after a publish waits for the catalog, and hashes gain little from more.
const QUICK_GZIP: Compression = { gzipLevel: 3, brotli: false };
const POLICY = "content-security-policy";
const FOR_EVER = "public, max-age=31536000, immutable";

/** The path's part that names a version, for a route whose `Params` are `VersionParams`. */
export const VERSION_ROUTE = "games/:author/:project/:version(^\\d+)";
export type VersionParams = GameId & { version: string };

export interface AppOptions {
  server?: FastifyServerOptions;
  /** Makes a version's zip somewhere other than on the thread that serves. */
  zip?(manifest: Manifest, reply: FastifyReply): Promise<Uint8Array>;
}

export function siteApp(site: Site, options: AppOptions = {}): FastifyInstance {
  const app = Fastify(options.server);
  answerErrors(app);
  // Whatever is not one of our own pages can run nothing, even when opened as a document.
  app.addHook("onRequest", async (_request, reply) => {
    reply.headers({
      [POLICY]: "default-src 'none'; sandbox",
      "x-content-type-options": "nosniff",
      "cache-control": "no-cache",
    });
  });
  servePage(app);
  serveCatalog(app, site);
  servePlainPages(app, site);
  serveVersions(app, site, options.zip ?? (async (manifest) => zipVersion(site, manifest)));
  app.get<{ Params: { hash: string } }>(`/${filePath(":hash")}`, ({ params }, reply) =>
    sendDownload(reply, site.file(params.hash) ?? notFound("file"), params.hash, FOR_EVER),
  );
  return app;
}

function servePage(app: FastifyInstance): void {
  // Relative, so that it holds under a URL prefix.
  for (const path of ["/", "/sim"]) {
    app.get(path, ({ url }, reply) => reply.redirect(`sim/${/\?.*/.exec(url)?.[0] ?? ""}`));
  }
  for (const [path, bytes] of pageFiles()) {
    const asset = new Asset(typeOf(path), bytes, { brotli: brotliOf(path) });
    for (const route of new Set([path, path.replace(/index\.html$/, "")])) {
      app.get(`/${route}`, (request, reply) =>
        asset.send(request, reply.header(POLICY, SIMULATOR_POLICY)),
      );
    }
  }
}

function serveCatalog(app: FastifyInstance, site: Site): void {
  let known: { catalog: Catalog; asset: Asset } | undefined;
  app.get(`/${CATALOG_PATH}`, (request, reply) => {
    const catalog = site.catalog();
    if (known?.catalog !== catalog) {
      const bytes = Buffer.from(JSON.stringify(catalog));
      known = { catalog, asset: new Asset(typeOf(CATALOG_PATH), bytes, QUICK_GZIP) };
    }
    return known.asset.send(request, reply);
  });
}

function serveVersions(app: FastifyInstance, site: Site, zip: Required<AppOptions>["zip"]): void {
  type Route = { Params: VersionParams };
  // Only a library promises that a version number keeps its meaning.
  const caching = site.history ? FOR_EVER : "no-cache";
  app.get<Route>(`/${VERSION_ROUTE}.json`, ({ params }, reply) => {
    const manifest = manifestAt(site, params);
    return reply.header("cache-control", caching).send(manifest);
  });
  const packs = new Packs(site);
  app.get<Route>(`/${VERSION_ROUTE}.pack`, (request, reply) => {
    const pack = packs.of(manifestAt(site, request.params));
    reply.headers({ "cache-control": caching, "content-disposition": "attachment" });
    return pack.send(request, reply);
  });
  app.get<Route>(`/${VERSION_ROUTE}.zip`, async (request, reply) => {
    const manifest = manifestAt(site, request.params);
    const name = `${manifest.project}-${manifest.version}.zip`;
    return sendDownload(reply, await zip(manifest, reply), name, caching);
  });
}

function servePlainPages(app: FastifyInstance, site: Site): void {
  const send = (reply: FastifyReply, page: string) =>
    reply.header(POLICY, PAGE_POLICY).type(typeOf("page.html")).send(page);
  const toFolder = (reply: FastifyReply, name: string) =>
    reply.redirect(`./${encodeURIComponent(name)}/`);

  app.get<{ Params: VersionParams }>(`/${VERSION_ROUTE}.html`, ({ params }, reply) =>
    send(reply, gamePage(site, manifestAt(site, params))),
  );
  app.get<{ Params: GameId }>("/games/:author/:project/", ({ params }, reply) => {
    const latest = latestOf(site.catalog(), params) ?? notFound("game");
    return send(reply, gamePage(site, site.manifest(latest) ?? notFound("game")));
  });
  app.get<{ Params: GameId }>("/games/:author/:project", ({ params }, reply) =>
    toFolder(reply, params.project),
  );
  type ByAuthor = { Params: { author: string } };
  app.get<ByAuthor>("/games/:author/", ({ params }, reply) =>
    send(reply, authorPage(site.catalog(), params.author) ?? notFound("author")),
  );
  app.get<ByAuthor>("/games/:author", ({ params: { author } }, reply) =>
    author ? toFolder(reply, author) : reply.redirect("../sim/"),
  );
}

export function manifestAt(site: Site, params: VersionParams): Manifest {
  return site.manifest({ ...params, version: Number(params.version) }) ?? notFound("version");
}

/** Bytes that a stranger wrote are saved, and never shown. */
export function sendDownload(
  reply: FastifyReply,
  bytes: Uint8Array,
  name: string,
  caching: string,
): FastifyReply {
  return reply
    .type(typeOf(name))
    .header("content-disposition", `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"`)
    .header("cache-control", caching)
    .send(bytes);
}

/** Returns the simulator's URL. */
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
