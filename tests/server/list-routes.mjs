// Loaded into a server with --import. It writes down each route that the app is given.
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync } from "node:fs";

subscribe("fastify.initialization", ({ fastify }) =>
  fastify.addHook("onRoute", ({ method, url }) => {
    for (const one of [method].flat()) appendFileSync(process.env.ROUTES_FILE, `${one} ${url}\n`);
  }),
);
