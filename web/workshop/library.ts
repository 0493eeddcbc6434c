// The site's public games.
import { signal } from "@preact/signals";
import { DownloadError, downloadJson, siteUrl } from "../page/download.ts";
import { CATALOG_PATH, type Catalog } from "../site/layout.ts";

export class Library {
  readonly siteUrl = new URL(siteUrl(""), location.href);
  readonly catalog = signal<Catalog | undefined>(undefined);
  /** Why the last refresh failed. */
  readonly failure = signal("");

  readonly refresh = async (): Promise<void> => {
    try {
      this.catalog.value = await downloadJson<Catalog>(siteUrl(CATALOG_PATH));
      this.failure.value = "";
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      this.failure.value = error.message;
    }
  };
}
