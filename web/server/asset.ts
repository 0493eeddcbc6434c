// A response that many requests share: it is hashed and compressed once, on first use.
import { promisify } from "node:util";
import { constants, gzip } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";
import { sha256 } from "../site/hash.ts";

export class Asset {
  private etag?: string;
  private gzipped?: Promise<Buffer>;

  constructor(
    private readonly type: string,
    private readonly bytes: Uint8Array,
    private readonly gzipLevel = 9,
  ) {}

  async send({ headers }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    this.etag ??= `W/"${sha256(this.bytes).slice(0, 32)}"`;
    reply.headers({ etag: this.etag, vary: "accept-encoding" });
    if (headers["if-none-match"]?.includes(this.etag)) return reply.code(304).send();
    reply.type(this.type);
    if (!/\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(headers["accept-encoding"] ?? "")) {
      return reply.send(this.bytes);
    }
    // In one piece: on a busy machine, each piece would wait for two threads to be scheduled.
    const chunkSize = this.bytes.length + constants.Z_MIN_CHUNK;
    this.gzipped ??= promisify(gzip)(this.bytes, { level: this.gzipLevel, chunkSize });
    return reply.header("content-encoding", "gzip").send(await this.gzipped);
  }
}
