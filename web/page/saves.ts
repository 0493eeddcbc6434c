// Under `scandeck dev`: opens the game again whenever its files change.
import { SAVES_PATH, type Save } from "../site.ts";
import { siteUrl } from "./download.ts";
import type { Games } from "./games.ts";

export function followSaves(games: Games): void {
  new EventSource(siteUrl(SAVES_PATH)).onmessage = ({ data }) => {
    const { manifest, failure, replayInputs }: Save = JSON.parse(data);
    if (failure !== undefined) {
      games.fail("", failure);
    } else if (JSON.stringify(manifest) !== JSON.stringify(games.manifest)) {
      games.followAddress({ quietly: true, replayInputs });
    }
  };
}
