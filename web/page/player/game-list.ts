// The sheet's list of games.
import { type CatalogEntry, filePath } from "../../site/layout.ts";
import { addressOf, nameOf } from "../address.ts";
import { byId } from "../dom.ts";
import { siteUrl } from "../download.ts";
import type { Games } from "../games.ts";
import { element } from "../scores/elements.ts";

/** Nobody scrolls through more than this; the filter reaches the rest. */
const MAX_ROWS = 100;

export class GameList {
  readonly #filter = byId<HTMLInputElement>("game-filter");
  readonly #rows = byId("game-rows");

  constructor(
    private readonly games: Games,
    private readonly onPick: (name: string) => void,
  ) {
    this.#filter.addEventListener("input", () => this.render());
    this.#filter.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#rows.querySelector("a")?.click();
    });
  }

  render(): void {
    const words = this.#filter.value.toLowerCase().split(/\s+/);
    const matches = this.games.catalog.games.filter((game) => {
      const text = `${game.title} ${nameOf(game)}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    this.#rows.replaceChildren(...matches.slice(0, MAX_ROWS).map((game) => this.#row(game)));
    const more = matches.length - MAX_ROWS;
    const rest = more > 0 ? `${more.toLocaleString("en")} more. The filter finds them.` : "";
    byId("game-count").textContent = matches.length === 0 ? "No game matches." : rest;
  }

  #row(game: CatalogEntry): HTMLAnchorElement {
    const name = nameOf(game);
    const row = element("a", { href: addressOf(name) });
    const picture = game.thumbnail
      ? element("img", { loading: "lazy", alt: "", src: siteUrl(filePath(game.thumbnail)) })
      : element("i");
    row.append(
      picture,
      element("strong", { textContent: game.title }),
      element("span", { textContent: game.author }),
    );
    const { manifest } = this.games;
    if (manifest && nameOf(manifest) === name) row.setAttribute("aria-current", "true");
    row.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.onPick(name);
    });
    return row;
  }
}
