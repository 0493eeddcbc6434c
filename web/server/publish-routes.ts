import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Diagnostic } from "../host/reports.ts";
import { nameProblem } from "../site/names.ts";
import type { GameId } from "../site/site.ts";
import { MAX_SOURCE_BYTES } from "../site/version-limits.ts";
import type { Published, Unpublished } from "./games.ts";
import { perMinute, Slots } from "./guards.ts";
import { type Library, stored } from "./library.ts";
import { notFound, Refusal } from "./refusal.ts";
import { authorOf } from "./tokens.ts";

export interface PublishReply extends Published, GameId {
  warnings: Diagnostic[];
}

/** With room for the zip's own headers. */
const MAX_UPLOAD_BYTES = MAX_SOURCE_BYTES + 2 * 2 ** 20;

export function publishRoutes(app: FastifyInstance, library: Library): void {
  const { database, limits, uploads, writer } = library;

  function author({ headers }: FastifyRequest): string {
    const token = /^Bearer (\S+)$/i.exec(headers.authorization ?? "")?.[1];
    const name = token && authorOf(database, token);
    if (name) return name;
    const message = "the token is missing, wrong or revoked; the server's operator issues one";
    throw new Refusal(401, { error: "unauthorized", message }, { "www-authenticate": "Bearer" });
  }

  function checkOwner(request: FastifyRequest<{ Params: GameId }>): void {
    const name = author(request);
    if (name !== request.params.author) {
      const message = `this token publishes only under the name "${name}"`;
      throw new Refusal(403, { error: "not-yours", message });
    }
    const problem = nameProblem(request.params.project);
    if (problem) throw new Refusal(400, { error: "bad-name", message: problem });
  }

  async function publish(game: GameId, zip: Uint8Array): Promise<PublishReply> {
    const seconds = limits["publish-seconds"];
    const tried = await uploads.leastBusy().tryRun("prepareVersion", { game, zip }, seconds);
    if (!tried) {
      const message = `the server could not load and start the game within ${seconds} s`;
      throw new Refusal(503, { error: "not-verified", message });
    }
    if (!("manifest" in tried)) {
      const message = "the game has errors, so it was not published";
      throw new Refusal(422, { error: "invalid", message, errors: tried.errors });
    }
    const published = stored(await writer.run("storeVersion", tried));
    return { ...game, ...published, warnings: tried.warnings };
  }

  app.get("/api/author", (request, reply) =>
    reply.header("cache-control", "no-store").send({ author: author(request) }),
  );

  const countPublish = perMinute(app, limits["publishes-per-minute"], "publishes", author);
  const mostUploads = {
    inAll: limits["publishes-at-once"],
    each: limits["publishes-per-author"],
    owner: "author",
  } as const;
  const [bodies, jobs] = [new Slots("uploads", mostUploads), new Slots("uploads", mostUploads)];
  app.post<{ Params: GameId; Body: Uint8Array | undefined }>(
    "/api/games/:author/:project/versions",
    {
      bodyLimit: MAX_UPLOAD_BYTES,
      // All of this comes before the body is read.
      onRequest: async (request, reply) => {
        checkOwner(request);
        await countPublish(request);
        bodies.untilSent(request.params.author, reply);
      },
    },
    async (request, reply) => {
      // The token may have been revoked during the upload.
      checkOwner(request);
      const { params, body = new Uint8Array() } = request;
      const game = { author: params.author, project: params.project };
      // A job outlives its connection, so it has a slot of its own.
      const result = await jobs.during(game.author, () => publish(game, body));
      return reply.code(result.created ? 201 : 200).send(result);
    },
  );

  for (const path of ["", "/versions/:version(^\\d+$)"]) {
    app.delete<{ Params: GameId & { version?: string } }>(
      `/api/games/:author/:project${path}`,
      async (request): Promise<Unpublished> => {
        checkOwner(request);
        await countPublish(request);
        const { author, project, version } = request.params;
        const target = { author, project, version: version ? Number(version) : undefined };
        const result = await writer.run("unpublish", target);
        return stored(result ?? notFound(version ? "version" : "game"));
      },
    );
  }
}
