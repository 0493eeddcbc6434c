// The page's query: ?jeu=<author>/<project>&v=<version>&replay=<id>&embed=1

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

export const embedded = parameter("embed") === "1";

/** The link to a game's latest version. The slash is left as it is, to be read. */
export function addressOf(name: string): string {
  return `?jeu=${name.split("/").map(encodeURIComponent).join("/")}${embedded ? "&embed=1" : ""}`;
}
