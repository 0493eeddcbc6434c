// Requests to the library, in one account's name.
import type { Diagnostic } from "../../host/reports.ts";
import { ACCOUNT_HEADER } from "../../site/account-api.ts";

/** A request that hangs is given up, with more time for more bytes. */
const TIMEOUT_MS = 90_000;
const SLOWEST_BYTES_PER_MS = 20;

export class Refused extends Error {
  constructor(
    readonly status: number,
    /** The server's one word for it. */
    readonly error: string,
    message: string,
    readonly errors: Diagnostic[] = [],
  ) {
    super(message);
  }
}

/** The request may have been carried out all the same. */
export class Unreachable extends Error {
  constructor() {
    super("the server cannot be reached");
  }
}

export function isRefusal(thrown: unknown, error: string): boolean {
  return thrown instanceof Refused && thrown.error === error;
}

export class Api {
  /** `account` is empty for a visitor. */
  constructor(
    readonly siteUrl: URL,
    readonly account: string,
  ) {}

  /** Bytes go as a zip, and any other body as JSON. */
  async ask<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const reply = parsed(await this.bytes(method, path, body));
    // Such as a hotel's sign-in page.
    if (!reply) throw new Unreachable();
    return reply as Reply;
  }

  download(path: string, size: number): Promise<Uint8Array> {
    return this.bytes("GET", path, undefined, size);
  }

  private async bytes(method: string, path: string, body?: object, replyBytes = 0) {
    const zip = body instanceof Uint8Array ? body : undefined;
    const slowestMs = Math.ceil((zip?.length ?? replyBytes) / SLOWEST_BYTES_PER_MS);
    const { status, bytes } = await fetch(new URL(path, this.siteUrl), {
      method,
      body: (zip as BodyInit | undefined) ?? JSON.stringify(body),
      headers: {
        [ACCOUNT_HEADER]: this.account,
        ...(body && { "content-type": zip ? "application/zip" : "application/json" }),
      },
      signal: AbortSignal.timeout(TIMEOUT_MS + slowestMs),
    })
      .then(async (reply) => ({
        status: reply.status,
        bytes: new Uint8Array(await reply.arrayBuffer()),
      }))
      .catch(() => Promise.reject(new Unreachable()));
    if (status < 300) return bytes;
    const { error = "", message, errors } = (parsed(bytes) ?? {}) as Partial<Refused>;
    // Only a proxy answers in another form.
    if (!message && status >= 500) throw new Unreachable();
    throw new Refused(status, error, message ?? `the server answered ${status}`, errors);
  }
}

function parsed(bytes: Uint8Array): object | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
