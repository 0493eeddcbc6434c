// A game's page: its versions, its scores, its zip and the command that clones it. The page is one
// file, with relative links, and lies in games/<author>/<project>/.
import { createHash } from "node:crypto";
import { filePath, gamePagePath, type Manifest, type ScoreEntry, zipPath } from "../../site.ts";
import { counted, grouped } from "../wording.ts";
import style from "./game-page.css";
import { Html, html } from "./html.ts";
import { LICENCES_PATH } from "./page-files.ts";
import { type History, latestOf, type Site } from "./site.ts";

const ROOT = "../../../";
// Only the browser knows the site's address, behind a proxy or on a static host.
const SCRIPT = `document.getElementById("server").textContent = new URL("${ROOT}", location).href;`;

const allowed = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
export const GAME_PAGE_POLICY = [
  "default-src 'none'",
  `script-src ${allowed(SCRIPT)}`,
  `style-src ${allowed(style)}`,
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export function gamePage(site: Site, manifest: Manifest): string {
  const { author, project, version, title, description, controls, thumbnail, files } = manifest;
  const catalog = site.catalog();
  const history = site.history?.(manifest);
  const game = `${author}/${project}`;
  const isLatest = latestOf(catalog, manifest)?.version === version;
  // Some static hosts give no index for a folder.
  const simulator = `${ROOT}sim/${catalog.server === "static" ? "index.html" : ""}`;
  const play = `${simulator}?jeu=${encodeURIComponent(author)}/${encodeURIComponent(project)}`;
  const pinned = `${play}&v=${version}`;
  const picture = thumbnail && ROOT + filePath(thumbnail);
  const kibibytes = Math.ceil(files.reduce((sum, { size }) => sum + size, 0) / 1024);

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${GAME_PAGE_POLICY}">
<meta name="description" content="${description}">
<title>${title} by ${author} · Scandeck</title>
${!!picture && html`<link rel="icon" href="${picture}">`}
<style>${new Html(style)}</style>
<nav><a href="${simulator}">Scandeck</a> / ${author} / ${project}</nav>
<header>
  ${!!picture && html`<img src="${picture}" width="320" height="240" alt="">`}
  <div>
    <h1>${title}</h1>
    <p class="dim">by ${author} · version ${version}${!isLatest && " (there is a newer one)"}</p>
    <p class="prose">${description}</p>
    <p class="prose dim">${controls}</p>
    <a class="button" href="${isLatest ? play : pinned}">Play</a>
  </div>
</header>
<main>
<section>
  <h2>Clone it</h2>
  <p>This gives you a folder with all that its author has, ready to change and run.</p>
  <pre>scandeck clone ${game}${!isLatest && `@${version}`} --server <span id="server">URL</span></pre>
  <pre>scandeck dev ${project}</pre>
  <p>Or <a href="${ROOT + zipPath(manifest)}">download the zip</a>
    <span class="dim">(${counted(files.length, "file")}, ${grouped(kibibytes)} KiB)</span>.</p>
</section>
${history && [scoreTable(history.scores, pinned), versionTable(manifest, history)]}
</main>
<footer><a href="${ROOT + LICENCES_PATH}">Licences of the simulator's libraries</a></footer>
<script>${new Html(SCRIPT)}</script>
</html>
`.markup;
}

const day = (time: string) => html`<time datetime="${time}">${time.slice(0, 10)}</time>`;

function scoreTable(scores: ScoreEntry[], play: string): Html {
  const rows = scores.map(
    ({ id, name, score, submitted }, index) => html`
    <tr><td class="number dim">${index + 1}<td><bdi>${name}</bdi><td class="number">${score}
      <td class="dim">${day(submitted)}<td><a href="${play}&replay=${id}">watch</a>`,
  );
  const table = html`<table>
    <tr><th class="number">#<th>Player<th class="number">Score<th>Date<th>Replay${rows}
  </table>
  <p class="dim">Each score comes from replaying the player's inputs. That proves that the score is
    possible, not that a person played it.</p>`;
  return html`<section id="scores">
  <h2>Scores</h2>
  ${rows.length > 0 ? table : html`<p class="dim">Nobody has a score on this version yet.</p>`}
</section>`;
}

function versionTable(shown: Manifest, { versions }: History): Html {
  const rows = versions.map(({ version, published }) => {
    const id = { ...shown, version };
    const link = html`<a href="${ROOT + gamePagePath(id)}">version ${version}</a>`;
    return html`
    <tr><td>${version === shown.version ? `version ${version}` : link}
      <td class="dim">${day(published)}<td><a href="${ROOT + zipPath(id)}">zip</a>`;
  });
  return html`<section id="versions">
  <h2>Versions</h2>
  <table>${rows}
  </table>
</section>`;
}
