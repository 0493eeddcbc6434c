// A library over HTTP: its site, and the API for accounts, drafts, publishing and scores.
import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance } from "fastify";
import { accountRoutes, type SignUpRules } from "./account-routes.ts";
import { draftRoutes } from "./draft-routes.ts";
import { addressOf, perMinute, Slots } from "./guards.ts";
import type { Library } from "./library.ts";
import { publishRoutes } from "./publish-routes.ts";
import { notFound } from "./refusal.ts";
import { scoreRoutes } from "./score-routes.ts";
import { siteApp } from "./site-app.ts";
import { serveWorkshop } from "./workshop-page.ts";

/** For a request to arrive whole. */
const REQUEST_TIMEOUT_MS = 300_000;
/** For a connection to stay silent, beyond the time that its job may take. */
const SILENCE_SECONDS = 60;

/** Only a proxy at one of `trustedProxies` is believed about a client's address. */
export async function libraryApp(
  library: Library,
  trustedProxies: string | undefined,
  signUp: SignUpRules,
): Promise<FastifyInstance> {
  const { site, limits, zipper } = library;
  const mostZips = {
    inAll: limits["zips-at-once"],
    each: limits["zips-per-address"],
    owner: "address",
  } as const;
  // The making of a zip outlives its connection, so it has slots of its own.
  const [zipsInMaking, zipsInSending] = [new Slots("zips", mostZips), new Slots("zips", mostZips)];
  const longestJobSeconds = Math.max(limits["replay-seconds"], limits["publish-seconds"]);
  const app = siteApp(site, {
    server: {
      trustProxy: trustedProxies ?? false,
      requestTimeout: REQUEST_TIMEOUT_MS,
      connectionTimeout: 1000 * (longestJobSeconds + SILENCE_SECONDS),
      forceCloseConnections: true,
    },
    zip: async (manifest, reply) => {
      await countZip(reply.request);
      const address = addressOf(reply.request);
      zipsInSending.untilSent(address, reply);
      const zip = await zipsInMaking.during(address, () => zipper.run("makeZip", manifest));
      return zip ?? notFound("version");
    },
  });
  serveWorkshop(app);
  await app.register(rateLimit, { global: false });
  const countZip = perMinute(app, limits["zips-per-minute"], "zips");
  app.addHook("onRequest", perMinute(app, limits["requests-per-minute"], "requests"));

  // A form on another site can send neither type, so it cannot post here in a visitor's name.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    ["application/octet-stream", "application/zip"],
    { parseAs: "buffer" },
    (_request, body, done) => done(null, body),
  );
  publishRoutes(app, library);
  scoreRoutes(app, library);
  await app.register(async (scope) => accountRoutes(scope, library, signUp));
  await app.register(async (scope) => draftRoutes(scope, library));
  return app;
}
