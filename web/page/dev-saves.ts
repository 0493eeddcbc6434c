// Under `scandeck dev`: opens the game again whenever its files change.
import type { SimulatorWindow } from "scandeck:window";
import { SAVES_PATH, type Save } from "../site.ts";
import { siteUrl } from "./download.ts";
import type { Games } from "./games.ts";

export function followSaves(view: Pick<SimulatorWindow, "showMessage">, games: Games): void {
  const saves = new EventSource(siteUrl(SAVES_PATH));
  // The browser keeps trying, and the first message then clears this one.
  saves.onerror = () => view.showMessage("scandeck dev has stopped, so saves no longer show here.");
  saves.onmessage = ({ data }) => {
    const { manifest, failure, replayInputs }: Save = JSON.parse(data);
    // The game plays on under the message, so that its inputs are not lost.
    view.showMessage(failure ?? "");
    if (JSON.stringify(manifest) !== JSON.stringify(games.manifest)) {
      games.followAddress({ quietly: true, replayInputs });
    }
  };
}
