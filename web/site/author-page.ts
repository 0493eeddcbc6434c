// An author's games. The page lies in games/<author>/.

import { counted } from "../host/wording.ts";
import { html } from "./html.ts";
import { type Catalog, filePath } from "./layout.ts";
import { framedPage, indexFile } from "./page-frame.ts";

const ROOT = "../../";

/** Returns undefined if the site has no game of theirs. */
export function authorPage(catalog: Catalog, author: string): string | undefined {
  const games = catalog.games.filter((game) => game.author === author);
  if (games.length === 0) return undefined;
  const cards = games.map(
    ({ project, title, thumbnail }) => html`
    <li><a href="./${encodeURIComponent(project)}/${indexFile(catalog)}">
      ${!!thumbnail && html`<img src="${ROOT + filePath(thumbnail)}" width="160" height="120" alt="" loading="lazy">`}
      <bdi>${title}</bdi></a>`,
  );
  return framedPage(
    { root: ROOT, title: `Games by ${author}` },
    html`<nav><a href="${ROOT}sim/${indexFile(catalog)}">Scandeck</a> / ${author}</nav>
<main>
  <h1>${author}</h1>
  <p class="dim">${counted(games.length, "game")}</p>
  <ul class="cards">${cards}
  </ul>
</main>`,
  );
}
