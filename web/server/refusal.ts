// Every request that is not granted gets an `ApiError`, or a page that says the same.
import type { FastifyError, FastifyInstance } from "fastify";
import type { Diagnostic } from "../host/reports.ts";
import { grouped } from "../host/wording.ts";
import type { ApiError } from "../site/layout.ts";
import { errorPage, PAGE_POLICY } from "../site/page-frame.ts";

export interface RefusalBody extends ApiError {
  /** The game's own, or the loader's. */
  errors?: Diagnostic[];
  /** Why a trace is invalid, as `scandeck verify --json` words it. */
  reason?: string | null;
}

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: RefusalBody,
    readonly headers: Record<string, string | number> = {},
  ) {
    super(body.message);
  }
}

export function notFound(what: string): never {
  throw new Refusal(404, { error: "not-found", message: `there is no such ${what} here` });
}

export function answerErrors(app: FastifyInstance): void {
  app.setNotFoundHandler(() => notFound("page"));
  app.setErrorHandler<FastifyError | Refusal>((error, request, reply) => {
    const { status, body, headers } =
      error instanceof Refusal ? error : refusalFor(error, request.routeOptions.bodyLimit);
    reply.code(status).headers(headers);
    const [path = ""] = request.url.split("?");
    if (!isForPeople(path, request.headers.accept)) return reply.send(body);
    const root = "../".repeat(path.split("/").length - 2) || "./";
    return reply
      .header("content-security-policy", PAGE_POLICY)
      .type("text/html; charset=utf-8")
      .send(errorPage(root, status, body.message));
  });
}

/** A page's address, or any but the API's that a browser opens. */
function isForPeople(path: string, accepted = ""): boolean {
  return !path.startsWith("/api/") && (/(\/|\.html)$/.test(path) || accepted.includes("text/html"));
}

function refusalFor(error: FastifyError, bodyLimitBytes: number): Refusal {
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const message = `the request's body is past the limit of ${grouped(bodyLimitBytes)} bytes`;
    return new Refusal(status, { error: "too-large", message });
  }
  if (status < 500) return new Refusal(status, { error: "bad-request", message: error.message });
  console.error(error);
  return new Refusal(500, { error: "internal", message: "the server failed; its log says why" });
}
