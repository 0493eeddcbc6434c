import { sha256 } from "../site/hash.ts";
import type { Manifest } from "../site/layout.ts";
import { packVersion } from "../site/pack.ts";
import type { Site } from "../site/site.ts";
import { Asset } from "./asset.ts";

const MAX_KEPT_BYTES = 32 * 2 ** 20;
/** About a second's work. */
const MAX_BYTES_TO_COMPRESS_HARDER = 2 ** 20;

/** The packs that were asked for last, so that a popular game is read and compressed once. */
export class Packs {
  /** By the hash of the manifest, least recently used first. */
  private readonly kept = new Map<string, Asset>();
  private keptBytes = 0;
  private readonly compressedHarder = new WeakSet<Asset>();
  private compressing = false;

  constructor(private readonly site: Site) {}

  of(manifest: Manifest): Asset {
    const key = sha256(Buffer.from(JSON.stringify(manifest)));
    const pack =
      this.kept.get(key) ??
      new Asset("application/octet-stream", packVersion(this.site, manifest), { gzipLevel: 6 });
    if (this.kept.delete(key)) void this.compressHarder(pack);
    else this.keptBytes += pack.bytes.length;
    this.kept.set(key, pack);
    for (const [oldestKey, oldest] of this.kept) {
      if (this.keptBytes <= MAX_KEPT_BYTES || oldest === pack) break;
      this.kept.delete(oldestKey);
      this.keptBytes -= oldest.bytes.length;
    }
    return pack;
  }

  /** Only for a pack that is asked for again, and one at a time, so that it never takes the server. */
  private async compressHarder(pack: Asset): Promise<void> {
    const tooLarge = pack.bytes.length > MAX_BYTES_TO_COMPRESS_HARDER;
    if (this.compressing || tooLarge || this.compressedHarder.has(pack)) return;
    this.compressedHarder.add(pack);
    this.compressing = true;
    await pack.compressHarder().catch(() => {}); // the quick one stays
    this.compressing = false;
  }
}
