// The pages of docs/, which the build has made into HTML.
import { signal } from "@preact/signals";
import { downloadJson } from "../../page/download.ts";

export interface ManualPage {
  name: string;
  title: string;
  html: string;
}

export class Manual {
  /** Null if it could not be downloaded. */
  readonly pages = signal<ManualPage[] | null | undefined>(undefined);
  /** `anchor` is a heading's, and `words` the start of some code on the page. */
  readonly place = signal<{ page: string; anchor?: string; words?: string }>({
    page: "first-game",
  });

  // At once, so that it is there if the network goes.
  constructor() {
    this.load();
  }

  async load(): Promise<void> {
    this.pages.value = await downloadJson<ManualPage[]>("manual.json").catch(() => null);
  }
}
