// An account's drafts. Every route here starts from the session, and can name no other account.
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { grouped } from "../host/wording.ts";
import { DRAFTS_PATH, type DraftList, draftPath, MAX_DRAFT_BYTES } from "../site/draft-api.ts";
import { isId, MAX_LISTING_BYTES } from "./draft-upload.ts";
import {
  draftFile,
  listCheckpoints,
  listDrafts,
  readCheckpoint,
  readDraft,
  rowOf,
  usedBytes,
} from "./drafts.ts";
import { gamesOf } from "./games.ts";
import { perMinute, Slots } from "./guards.ts";
import { type Library, stored } from "./library.ts";
import { notFound, Refusal } from "./refusal.ts";
import { sessionOf } from "./session-cookie.ts";
import { sendDownload } from "./site-app.ts";

type OfDraft<More = unknown> = { Params: { draft: string } & More };
type Upload = OfDraft & { Body: Uint8Array | undefined };

/** With room for the zip's own headers. */
const MAX_UPLOAD_BYTES = MAX_DRAFT_BYTES + 2 * MAX_LISTING_BYTES;
/** These take no slot, so typing is saved however many large files are on their way. */
const SMALL_TRANSFER_BYTES = 2 ** 19;
const DRAFT_ROUTE = `/${draftPath(":draft")}`;

const CONFLICTS = {
  stale: "the draft has changed since the revision that this save builds on",
  "files-missing": "the save lists a file that it does not bring and that is not here",
};

/** `app` is a scope of its own. */
export function draftRoutes(app: FastifyInstance, library: Library): void {
  const { database, limits, writer } = library;
  const quotaBytes = limits["draft-bytes-per-account"];
  const session = (request: FastifyRequest) => sessionOf(database, request);
  const row = (request: FastifyRequest<OfDraft>) =>
    rowOf(database, { accountId: session(request).accountId, id: request.params.draft }) ??
    notFound("draft");

  const slots = (jobs: "saves" | "transfers") =>
    new Slots(jobs, {
      inAll: limits[`${jobs}-at-once`],
      each: limits[`${jobs}-per-account`],
      owner: "author",
    });
  const [saves, transfers] = [slots("saves"), slots("transfers")];
  const holdIfLarge = (reply: FastifyReply, bytes: number) => {
    if (bytes > SMALL_TRANSFER_BYTES) transfers.untilSent(session(reply.request).name, reply);
  };
  const countSave = perMinute(app, limits["saves-per-minute"], "saves", (one) => session(one).name);

  // A shared machine's cache keeps none of it.
  app.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });

  app.get(`/${DRAFTS_PATH}`, (request): DraftList => {
    const { accountId, name } = session(request);
    const [drafts, games] = [listDrafts(database, accountId), gamesOf(database, name)];
    return { drafts, games, usedBytes: usedBytes(database, accountId), quotaBytes };
  });

  app.get<OfDraft>(DRAFT_ROUTE, (request) => readDraft(database, row(request)));

  app.get<OfDraft<{ hash: string }>>(`${DRAFT_ROUTE}/files/:hash`, (request, reply) => {
    const { hash } = request.params;
    const bytes = draftFile(database, row(request), hash) ?? notFound("file");
    holdIfLarge(reply, bytes.length);
    return sendDownload(reply, bytes, hash, "no-store");
  });

  app.get<OfDraft>(`${DRAFT_ROUTE}/history`, (request) => ({
    checkpoints: listCheckpoints(database, row(request)).reverse(),
  }));

  app.get<OfDraft<{ checkpoint: string }>>(
    `${DRAFT_ROUTE}/history/:checkpoint(^\\d{1,15}$)`,
    (request) =>
      readCheckpoint(database, row(request), Number(request.params.checkpoint)) ??
      notFound("checkpoint"),
  );

  const uploading = {
    bodyLimit: MAX_UPLOAD_BYTES,
    // All of this comes before the body is read.
    onRequest: async (request: FastifyRequest<Upload>, reply: FastifyReply) => {
      await countSave(request);
      if (!isId(request.params.draft)) throw badRequest("a draft's id is 32 hexadecimal digits");
      holdIfLarge(reply, Number(request.headers["content-length"] ?? MAX_UPLOAD_BYTES));
    },
  };
  const store =
    (name: "storeDraft" | "storeCheckpoint") => async (request: FastifyRequest<Upload>) => {
      const { params, body: zip = new Uint8Array() } = request;
      const task = { session: session(request), id: params.draft, zip, quotaBytes };
      const result = await saves.during(task.session.name, () => writer.run(name, task));
      if (result === "no-draft") notFound("draft");
      if (result === "stale" || result === "files-missing") {
        throw new Refusal(409, { error: result, message: CONFLICTS[result] });
      }
      if (result === "over-quota") {
        const message = `your projects would pass the ${grouped(quotaBytes)} bytes that this server keeps for an account; delete a project or large files`;
        throw new Refusal(507, { error: result, message });
      }
      if (typeof result === "object" && "problem" in result) throw badRequest(result.problem);
      return stored<object>(result);
    };
  app.put<Upload>(DRAFT_ROUTE, uploading, store("storeDraft"));
  app.post<Upload>(`${DRAFT_ROUTE}/history`, uploading, store("storeCheckpoint"));
}

function badRequest(message: string): Refusal {
  return new Refusal(400, { error: "bad-request", message });
}
