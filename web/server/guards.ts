// Quick refusals for too much, too often.
import { finished } from "node:stream";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { grouped } from "../host/wording.ts";
import { Refusal } from "./refusal.ts";

const BUSY_RETRY_SECONDS = 5;
const HOUR_MS = 3_600_000;

/** One IPv6 subscriber has a whole /64, which counts as one address. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip);
}

/** Returns a check that counts a request, and refuses it past `most` in a minute. */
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

/** Room for so many jobs at a time, of which one address or author gets only a share. */
export class Slots {
  private readonly takenByOwner = new Map<string, number>();
  private taken = 0;

  constructor(
    private readonly jobs: string,
    private readonly most: { inAll: number; each: number; owner: "address" | "author" },
  ) {}

  async during<T>(owner: string, job: () => Promise<T>): Promise<T> {
    const free = this.take(owner);
    return job().finally(free);
  }

  /** For memory that is held until the reply has left, or the client has. */
  untilSent(owner: string, reply: FastifyReply): void {
    finished(reply.raw, this.take(owner));
  }

  private take(owner: string): () => void {
    const { inAll, each } = this.most;
    if ((this.takenByOwner.get(owner) ?? 0) >= each) {
      throw busy(429, "too-many", `${each} ${this.jobs} from one ${this.most.owner}`);
    }
    if (this.taken >= inAll) throw busy(503, "busy", `${inAll} ${this.jobs}`);
    this.add(owner, 1);
    return () => this.add(owner, -1);
  }

  private add(owner: string, change: number): void {
    this.taken += change;
    const count = (this.takenByOwner.get(owner) ?? 0) + change;
    if (count > 0) this.takenByOwner.set(owner, count);
    else this.takenByOwner.delete(owner);
  }
}

function busy(status: number, error: string, limit: string): Refusal {
  const message = `the limit is ${limit} at a time; try again in a moment`;
  return new Refusal(status, { error, message }, { "retry-after": BUSY_RETRY_SECONDS });
}

/** Counts for an hour from each key's first. */
export class HourlyCount {
  /** Oldest first, since an entry is added only as its hour starts. */
  private readonly counts = new Map<string, { count: number; endMs: number }>();

  constructor(
    private readonly most: number,
    private readonly things: string,
  ) {}

  /** Refuses one past the limit. Returns a function that takes this one back. */
  add(key: string): () => void {
    const nowMs = performance.now();
    for (const [old, { endMs }] of this.counts) {
      if (endMs > nowMs) break;
      this.counts.delete(old);
    }
    const entry = this.counts.get(key) ?? { count: 0, endMs: nowMs + HOUR_MS };
    if (entry.count >= this.most) {
      const wait = Math.ceil((entry.endMs - nowMs) / 1000);
      const message = `too many ${this.things}; try again in ${Math.ceil(wait / 60)} min`;
      throw new Refusal(429, { error: "too-many", message }, { "retry-after": wait });
    }
    entry.count += 1;
    this.counts.set(key, entry);
    return () => {
      entry.count -= 1;
    };
  }
}
