// Keeps the list of games fresh, and says when the open game has a newer version.
import { isEmbedded, nameOf } from "./address.ts";
import type { Games } from "./games.ts";
import type { Notices } from "./notices.ts";

const REFRESH_EVERY_MS = 120_000;

export function followNewVersions(games: Games, notices: Notices): void {
  // An embed shows what the page around it has chosen.
  if (isEmbedded()) return;
  const refresh = () => document.hidden || games.refreshCatalog();
  setInterval(refresh, REFRESH_EVERY_MS);
  document.addEventListener("visibilitychange", refresh);
  games.addEventListener("pick", refresh);

  const compare = () => {
    const { manifest, catalog } = games;
    const latest = manifest && catalog.games.find((game) => nameOf(game) === nameOf(manifest));
    if (!manifest || !latest || latest.version <= manifest.version) return notices.set("version");
    notices.set("version", {
      text: `${latest.title} has a newer version, v${latest.version}.`,
      action: { label: "Play it", run: () => games.pick(nameOf(latest)) },
    });
  };
  games.addEventListener("change", compare);
  compare();
}
