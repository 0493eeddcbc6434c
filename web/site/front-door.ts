// The index.html at the top of an export, which is what hosts such as itch.io open.

import { Html, html } from "./html.ts";
import type { Catalog } from "./layout.ts";
import { SIMULATOR_PATH } from "./page-files.ts";
import { hashSource } from "./page-frame.ts";

// A query that names no game is mostly the host's own: itch.io adds `v`, which is no version.
const SCRIPT = `const asked = new URLSearchParams(location.search);
const target = new URL(document.querySelector("a").href);
if (asked.has("jeu")) target.search = location.search;
else if (asked.has("embed")) target.searchParams.set("embed", asked.get("embed"));
location.replace(target);`;

function onlyGame({ games: [first, ...others] }: Catalog): string | undefined {
  return first && others.length === 0 ? `${first.author}/${first.project}` : undefined;
}

/** A site of one game opens as that game alone. */
export function frontDoor(catalog: Catalog): string {
  const game = onlyGame(catalog);
  const target = SIMULATOR_PATH + (game ? `?jeu=${game}&embed=1` : "");
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self'; script-src ${hashSource(SCRIPT)}">
<meta http-equiv="refresh" content="1; url=${target}">
<title>Scandeck</title>
<link rel="icon" href="sim/icon.svg">
<a href="${target}">Open the simulator</a>
<script>${new Html(SCRIPT)}</script>
</html>
`.markup;
}

/** Whether it is as this release or 0.1.0 writes it, for an export that has no record. */
export function isFrontDoor(page: string, catalog: Catalog): boolean {
  const game = onlyGame(catalog);
  const target = SIMULATOR_PATH + (game ? `?jeu=${game}` : "");
  const first = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${target}">
<title>Scandeck</title>
<a href="${target}">Open the simulator</a>
</html>
`.markup;
  return [first, frontDoor(catalog)].includes(page.replaceAll("\r\n", "\n"));
}
