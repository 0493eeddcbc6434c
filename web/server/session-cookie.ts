// The cookie that carries a session, and the checks that a request is its owner's own doing.
import type { FastifyReply, FastifyRequest } from "fastify";
import { ACCOUNT_HEADER } from "../site/account-api.ts";
import type { Database } from "./database.ts";
import { Refusal } from "./refusal.ts";
import { findSession, type Session } from "./sessions.ts";

/** Browsers share cookies between the ports of a host, where two libraries may run. */
const cookieName = ({ port }: FastifyRequest) => `scandeck-session${port ? `-${port}` : ""}`;

/**
 * With no Path, a cookie belongs to the folder of the address that set it. So only routes directly
 * in api/ call this, and the cookie stays within the site under any URL prefix.
 */
export function setSessionCookie(reply: FastifyReply, secret: string, seconds: number): void {
  const { request } = reply;
  // The origin tells of HTTPS also behind a proxy that does not.
  const isHttps = request.protocol === "https" || request.headers.origin?.startsWith("https:");
  const attributes = `Max-Age=${seconds}; HttpOnly; SameSite=Strict${isHttps ? "; Secure" : ""}`;
  reply.header("set-cookie", `${cookieName(request)}=${secret}; ${attributes}`);
}

export function secretOf(request: FastifyRequest): string {
  const pattern = new RegExp(`(?:^|;) *${cookieName(request)}=([0-9a-f]{64})`);
  return pattern.exec(request.headers.cookie ?? "")?.[1] ?? "";
}

/** A form cannot set the header, and another origin's script needs a preflight that we refuse. */
export function refuseOtherSites({ headers }: FastifyRequest): void {
  const from = headers["sec-fetch-site"] ?? "same-origin";
  if (from === "same-origin" && headers[ACCOUNT_HEADER] !== undefined) return;
  const message = `this takes a request from the site's own page, with a ${ACCOUNT_HEADER} header`;
  throw new Refusal(403, { error: "cross-site", message });
}

export function sessionOf(database: Database, request: FastifyRequest): Session {
  refuseOtherSites(request);
  const session = findSession(database, secretOf(request));
  if (!session || session.name !== request.headers[ACCOUNT_HEADER]) throw signedOut();
  return session;
}

export function signedOut(): Refusal {
  return new Refusal(401, {
    error: "signed-out",
    message: "your session has ended; sign in again",
  });
}
