// Writes a version's pack, which layout.ts describes and web/page/site-source.ts reads.
import { joined } from "./bytes.ts";
import type { Manifest } from "./layout.ts";
import { filesOf, type Site } from "./site.ts";

export function packVersion(site: Site, manifest: Manifest): Uint8Array {
  const read = manifest.files.filter((file) => file.read);
  const firstLine = new TextEncoder().encode(`${JSON.stringify(manifest)}\n`);
  return joined([firstLine, ...filesOf(site, read).values()]);
}
