// A game's page: its versions, its scores, its zip and the command that clones it. The page lies in
// games/<author>/<project>/.

import { counted, kibibytes } from "../host/wording.ts";
import { type Html, html } from "./html.ts";
import {
  clonePath,
  filePath,
  gamePagePath,
  type Manifest,
  type ScoreEntry,
  zipPath,
} from "./layout.ts";
import { type Origin, originInWords } from "./origin.ts";
import { framedPage, indexFile } from "./page-frame.ts";
import { type History, latestOf, type Site } from "./site.ts";

const ROOT = "../../../";

export function gamePage(site: Site, manifest: Manifest): string {
  const { author, project, version, title, description, controls, thumbnail, files } = manifest;
  const catalog = site.catalog();
  const history = site.history?.(manifest);
  const game = `${author}/${project}`;
  const isLatest = latestOf(catalog, manifest)?.version === version;
  const simulator = `${ROOT}sim/${indexFile(catalog)}`;
  const play = `${simulator}?jeu=${encodeURIComponent(author)}/${encodeURIComponent(project)}`;
  const pinned = `${play}&v=${version}`;
  const clone = clonePath(catalog, manifest);
  const picture = thumbnail && ROOT + filePath(thumbnail);
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const head = html`<meta name="description" content="${description}">
${!!picture && html`<link rel="icon" href="${picture}">`}`;

  return framedPage(
    { root: ROOT, title: `${title} by ${author}`, head },
    html`<nav><a href="${simulator}">Scandeck</a> / <a href="../${indexFile(catalog)}">${author}</a> / ${project}</nav>
<header>
  ${!!picture && html`<img src="${picture}" width="320" height="240" alt="">`}
  <div>
    <h1>${title}</h1>
    <p class="dim">by ${author} · version ${version}${!isLatest && " (there is a newer one)"}</p>
    ${!!manifest.origin && html`<p class="dim">cloned from ${originLink(site, manifest.origin)}</p>`}
    <p class="prose">${description}</p>
    <p class="prose dim">${controls}</p>
    <a class="button" href="${isLatest ? play : pinned}">Play</a>
  </div>
</header>
<main>
<section>
  <h2>Clone it</h2>
  ${!!clone && html`<p><a class="button" href="${ROOT + clone}">Clone it in the workshop</a></p>`}
  <p>In a terminal, this gives you a folder with its code and sources, ready to change and run.</p>
  <pre>scandeck clone ${game}${!isLatest && `@${version}`} --server <span id="server">URL</span></pre>
  <pre>scandeck dev ${project}</pre>
  <p>Or <a href="${ROOT + zipPath(manifest)}">download the zip</a>
    <span class="dim">(${counted(files.length, "file")}, ${kibibytes(bytes)})</span>.</p>
</section>
${history && [scoreTable(history.scores, pinned), versionTable(manifest, history)]}
</main>`,
  );
}

/** Another site is only named: its address is the author's word. So is a game that has gone. */
function originLink(site: Site, origin: Origin): Html | string {
  const { version = latestOf(site.catalog(), origin)?.version ?? 0 } = origin;
  const original = origin.server === undefined && site.manifest({ ...origin, version });
  const words = originInWords(origin);
  return original ? html`<a href="${ROOT + gamePagePath(original)}">${words}</a>` : words;
}

const day = (time: string) => html`<time datetime="${time}">${time.slice(0, 10)}</time>`;

function scoreTable(scores: ScoreEntry[], play: string): Html {
  const rows = scores.map(
    ({ id, name, score, submitted }, index) => html`
    <tr><td class="number dim">${index + 1}<td class="name"><bdi>${name}</bdi>
      <td class="number">${score}<td class="date dim">${day(submitted)}<td><a href="${play}&replay=${id}">watch</a>`,
  );
  const table = html`<div class="scrolls"><table>
    <tr><th class="number">#<th>Player<th class="number">Score<th class="date">Date<th>Replay${rows}
  </table></div>
  <p class="dim">Each score comes from replaying the player's inputs. That proves that the score is
    possible, not that a person played it.</p>`;
  return html`<section id="scores">
  <h2>Scores</h2>
  ${rows.length > 0 ? table : html`<p class="dim">Nobody has a score yet.</p>`}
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
