// A response that many requests share: it is hashed and compressed once, on first use.
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";
import { sha256 } from "../site/hash.ts";

/** About as quick as gzip, and a quarter smaller on a game. */
const QUICK_QUALITY = 5;
/** A tenth smaller again, in twenty times as long. */
const SLOW_QUALITY = 10;

export interface Compression {
  gzipLevel?: number;
  /** Brotli that the build has made, or false to offer only gzip. */
  brotli?: Uint8Array | false;
}

export class Asset {
  private etag?: string;
  private gzipped?: Promise<Buffer>;
  private brotlied?: Promise<Buffer>;

  constructor(
    private readonly type: string,
    readonly bytes: Uint8Array,
    private readonly compression: Compression = {},
  ) {}

  async send({ headers }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    this.etag ??= `W/"${sha256(this.bytes).slice(0, 32)}"`;
    reply.headers({ etag: this.etag, vary: "accept-encoding" });
    if (headers["if-none-match"]?.includes(this.etag)) return reply.code(304).send();
    reply.type(this.type);
    const { gzipLevel = 9, brotli } = this.compression;
    const accepted = headers["accept-encoding"] ?? "";
    if (brotli !== false && accepts(accepted, "br")) {
      reply.header("content-encoding", "br");
      if (brotli) return reply.send(brotli);
      this.brotlied ??= this.compressWithBrotli(QUICK_QUALITY);
      return reply.send(await this.brotlied);
    }
    if (!accepts(accepted, "gzip")) return reply.send(this.bytes);
    this.gzipped ??= promisify(gzip)(this.bytes, { level: gzipLevel, chunkSize: this.chunkSize });
    return reply.header("content-encoding", "gzip").send(await this.gzipped);
  }

  /** Spends more time for a smaller Brotli. Requests get the quick one meanwhile. */
  async compressHarder(): Promise<void> {
    this.brotlied = Promise.resolve(await this.compressWithBrotli(SLOW_QUALITY));
  }

  private compressWithBrotli(quality: number): Promise<Buffer> {
    const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
    return promisify(brotliCompress)(this.bytes, { params, chunkSize: this.chunkSize });
  }

  /** In one piece: on a busy machine, each piece would wait for two threads to be scheduled. */
  private get chunkSize(): number {
    return this.bytes.length + constants.Z_MIN_CHUNK;
  }
}

function accepts(header: string, encoding: string): boolean {
  return header.split(",").some((item) => {
    const [name, weight = ""] = item.split(";").map((part) => part.trim());
    return name === encoding && !/^q=0(\.0*)?$/.test(weight);
  });
}
