// The page's query: ?jeu=<author>/<project>&v=<version>&replay=<id>&embed=1
import type { VersionId } from "../site/layout.ts";

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function isEmbedded(): boolean {
  return parameter("embed") === "1";
}

export function nameOf({ author, project }: VersionId): string {
  return `${author}/${project}`;
}

/** The link to a game's latest version. The slash is not escaped, so that it stays readable. */
export function addressOf(name: string): string {
  const path = name.split("/").map(encodeURIComponent).join("/");
  return `?jeu=${path}${isEmbedded() ? "&embed=1" : ""}`;
}

/** After a restart or a take-over, the address should open the game and not that replay. */
export function forgetReplay(id: number): void {
  if (parameter("replay") !== String(id)) return;
  history.replaceState(null, "", location.search.replace(/&replay=\d+|replay=\d+&/, ""));
}
