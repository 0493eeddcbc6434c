// The game list as real links.
import { addressOf } from "./address.ts";
import { gameLinks } from "./dom.ts";
import { type Games, nameOf } from "./games.ts";

/** Nobody goes through more one by one; the filter reaches the rest. */
const MOST_LINKS = 500;

export function listGames(games: Games, matches: Int32Array): void {
  const links = [...matches.subarray(0, MOST_LINKS)].flatMap((place) => {
    const game = games.catalog.games[place];
    if (!game) return [];
    const link = document.createElement("a");
    link.href = addressOf(nameOf(game));
    link.textContent = `${game.title} by ${game.author}`;
    return link;
  });
  gameLinks.replaceChildren(...links);
}
