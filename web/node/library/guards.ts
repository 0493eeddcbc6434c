// Quick refusals for too much, too often.
import { finished } from "node:stream";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../site/refusal.ts";
import { grouped } from "../wording.ts";

const BUSY_RETRY_SECONDS = 5;

/** One IPv6 subscriber has a whole /64, which counts as one address. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip);
}

/** Gives a check that counts a request, and refuses it past `most` in a minute. */
export function perMinute(
  app: FastifyInstance,
  most: number,
  things: string,
  keyGenerator = addressOf,
): (request: FastifyRequest) => Promise<void> {
  const count = app.createRateLimit({ max: most, timeWindow: 60_000, keyGenerator });
  return async (request) => {
    const result = await count(request);
    if (result.isAllowed || !result.isExceeded) return;
    const wait = result.ttlInSeconds;
    const message = `the limit is ${grouped(most)} ${things} a minute; try again in ${wait} s`;
    throw new Refusal(429, { error: "too-many", message }, { "retry-after": wait });
  };
}

/** Room for so many jobs at a time, in all or for each key. */
export class Slots {
  private readonly taken = new Map<string, number>();

  constructor(
    private readonly most: number,
    private readonly jobs: string,
  ) {}

  async during<T>(job: () => Promise<T>, key = ""): Promise<T> {
    const free = this.take(key);
    return job().finally(free);
  }

  /** For memory that is held until the reply has left, or the client has. */
  untilSent(reply: FastifyReply): void {
    finished(reply.raw, this.take(""));
  }

  private take(key: string): () => void {
    if (this.add(key, 0) >= this.most) {
      const message = `the limit is ${this.most} ${this.jobs} at a time; try again in a moment`;
      const [status, error] = key ? [429, "too-many"] : [503, "busy"];
      throw new Refusal(status, { error, message }, { "retry-after": BUSY_RETRY_SECONDS });
    }
    this.add(key, 1);
    return () => this.add(key, -1);
  }

  private add(key: string, change: number): number {
    const count = (this.taken.get(key) ?? 0) + change;
    if (count > 0) this.taken.set(key, count);
    else this.taken.delete(key);
    return count;
  }
}
