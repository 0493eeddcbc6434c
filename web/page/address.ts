// The page's query: ?jeu=<author>/<project>&v=<version>&replay=<id>&embed=1&window=1
import type { VersionId } from "../site/layout.ts";

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function isEmbedded(): boolean {
  return parameter("embed") === "1";
}

/** An embed is the light player too. */
export type Surface = "embed" | "light" | "window";

const SURFACE_QUERIES = { embed: "embed=1", light: "window=0", window: "window=1" };

/** Undefined if the address leaves the choice to the device. */
export function askedSurface(): Surface | undefined {
  if (isEmbedded()) return "embed";
  if (parameter("window") === "0") return "light";
  return parameter("window") === "1" ? "window" : undefined;
}

export function nameOf({ author, project }: VersionId): string {
  return `${author}/${project}`;
}

/** Forgives what a typed or pasted link picks up: capitals, and spaces or slashes around it. */
export function findGame<Game extends VersionId>(games: Game[], asked: string): Game | undefined {
  const loose = (name: string) => name.replace(/^[\s/]+|[\s/]+$/g, "").toLowerCase();
  const wanted = loose(asked);
  return (
    games.find((game) => nameOf(game) === asked) ??
    games.find((game) => loose(nameOf(game)) === wanted)
  );
}

/** The slash is not escaped, so that it stays readable. */
function gameQuery(name: string): string {
  return `jeu=${name.split("/").map(encodeURIComponent).join("/")}`;
}

/** The link to a game's latest version, or to the site's default game. */
export function addressOf(name: string | undefined, surface = askedSurface()): string {
  const parts = [name && gameQuery(name), surface && SURFACE_QUERIES[surface]];
  return `?${parts.filter(Boolean).join("&")}`;
}

/** Writes the game's name as the site spells it, and keeps the rest of the address. */
export function correctAddress(name: string): void {
  const rest = new URLSearchParams(location.search);
  rest.delete("jeu");
  const query = [gameQuery(name), String(rest)].filter(Boolean).join("&");
  history.replaceState(null, "", `?${query}${location.hash}`);
}

/** After a restart or a take-over, the address should open the game and not that replay. */
export function forgetReplay(id: number): void {
  if (parameter("replay") !== String(id)) return;
  history.replaceState(null, "", location.search.replace(/&replay=\d+|replay=\d+&/, ""));
}
