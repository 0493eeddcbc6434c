// The worker's bundle has this in place of web/site/hash.ts, which needs Node.js.
import { hashOf } from "../store/content.ts";

export function sha256(data: Uint8Array | string): string {
  return hashOf(typeof data === "string" ? new TextEncoder().encode(data) : data);
}
