// The workshop's part of a site.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "../host/dist.ts";
import type { Files } from "../host/files.ts";

/** CodeMirror writes its own style sheet. A project's pictures and sounds come from blobs. */
export const WORKSHOP_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "media-src blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "frame-src 'self'",
  "base-uri 'self'",
  "form-action 'none'",
].join("; ");

/** By their paths in the site. */
export function workshopFiles(): Files {
  const paths = readdirSync(join(distFolder, "workshop")).map((name) => `workshop/${name}`);
  return new Map(paths.map((path) => [path, readFileSync(join(distFolder, path))]));
}
