// What a game was cloned from. Its author states it, so a library checks only its form.
import { BUNDLED_AUTHORS, nameProblem } from "./names.ts";

/** In a clone's folder. A dot-file, so it is never published in its turn. */
export const ORIGIN_FILE = ".scandeck-origin.json";

export interface Origin {
  author: string;
  project: string;
  /** None for a game that came with the package. */
  version?: number;
  /** The root of another site, or null for one that only its own machine can reach. */
  server?: string | null;
}

const MAX_ADDRESS_CHARACTERS = 200;
const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** Undefined if the JSON is not an origin. */
export function parseOrigin(json: string): Origin | undefined {
  try {
    const { author, project, version, server }: Record<string, unknown> = JSON.parse(json);
    const isVersion =
      version === undefined || (Number.isSafeInteger(version) && Number(version) > 0);
    if (!isName(author) || !isName(project) || !isVersion) return undefined;
    const origin = { author, project, version: version as number | undefined };
    if (server === undefined || server === null) return { ...origin, server };
    const url = new URL(String(server));
    const root = url.origin + url.pathname;
    const isSite = /^https?:$/.test(url.protocol) && root.length <= MAX_ADDRESS_CHARACTERS;
    return isSite ? { ...origin, server: root } : undefined;
  } catch {
    return undefined;
  }
}

function isName(name: unknown): name is string {
  return typeof name === "string" && !nameProblem(name);
}

/** As it is to be shown by the library at `root`. */
export function originSeenFrom(root: string, { server, ...game }: Origin): Origin {
  if (server === undefined || server === root) return game;
  // Every library has these, under version numbers of its own.
  if (BUNDLED_AUTHORS.includes(game.author)) return { author: game.author, project: game.project };
  return { ...game, server: server === null || LOOPBACK.test(server) ? null : server };
}

/** Such as "ada/pong, version 3, at https://example.org/". */
export function originInWords({ author, project, version, server }: Origin): string {
  const where = server === null ? "in another library" : server && `at ${server}`;
  return [`${author}/${project}`, version && `version ${version}`, where]
    .filter(Boolean)
    .join(", ");
}
