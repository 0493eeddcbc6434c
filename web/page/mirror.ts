// Repeats what the canvas shows as real elements, for screen readers.
import type { Page } from "scandeck:window";
import type { CatalogEntry } from "../site/layout.ts";
import { addressOf, nameOf } from "./address.ts";
import type { Elements } from "./dom.ts";

/** Nobody tabs through more than this; the filter reaches the rest. */
const MAX_LINKS = 500;

function linkTo(game: CatalogEntry): HTMLAnchorElement {
  const link = document.createElement("a");
  link.href = addressOf(nameOf(game));
  link.textContent = `${game.title} by ${game.author}`;
  return link;
}

export function createMirror(elements: Elements, catalog: () => CatalogEntry[]): Page["mirror"] {
  const writeTo = (line: HTMLElement) => (text: string) => {
    if (elements.running) line.textContent = text;
  };
  return {
    showStatus: writeTo(elements.statusLine),
    showAlert: writeTo(elements.alertLine),
    setCursor: (cursor) => elements.canvas.style.setProperty("cursor", cursor),
    listGames: (indices) => {
      const games = [...indices.subarray(0, MAX_LINKS)].flatMap((index) => catalog()[index] ?? []);
      elements.gameLinks.replaceChildren(...games.map(linkTo));
    },
  };
}
