// What a site's plain pages share. Each is one file with relative links, so it works under any
// URL prefix.
import { sha256 } from "./hash.ts";
import { Html, html } from "./html.ts";
import { LICENCES_PATH } from "./page-files.ts";
import style from "./pages.css";

// Only the browser knows the site's address, behind a proxy or on a static host.
const SCRIPT = `const server = document.getElementById("server");
if (server) server.textContent = new URL(document.documentElement.dataset.root, location).href;
const font = new URL(document.documentElement.dataset.root + "sim/font.ttf", location);
document.fonts.add(new FontFace("Scandeck Mono", \`url("\${font}")\`));`;

/** The source in a policy that allows this inline script or style. */
export function hashSource(text: string): string {
  const bytes = sha256(text).replace(/../g, (hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return `'sha256-${btoa(bytes)}'`;
}

export const PAGE_POLICY = [
  "default-src 'none'",
  `script-src ${hashSource(SCRIPT)}`,
  `style-src ${hashSource(style)}`,
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** `root` leads from the page to the site's root. */
export function framedPage(page: { root: string; title: string; head?: Html }, body: Html): string {
  return html`<!doctype html>
<html lang="en" data-root="${page.root}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">
<title>${page.title} · Scandeck</title>
${page.head ?? html`<link rel="icon" href="${page.root}sim/icon.svg">`}
<style>${new Html(style)}</style>
${body}
<footer><a href="${page.root + LICENCES_PATH}">Licences of the simulator's libraries</a></footer>
<script>${new Html(SCRIPT)}</script>
</html>
`.markup;
}

/** What ends a link to a folder's page. Some static hosts give no index for a folder. */
export function indexFile({ server }: { server: string }): string {
  return server === "static" ? "index.html" : "";
}

export function errorPage(root: string, status: number, message: string): string {
  const title = status === 404 ? "Not found" : "Not available";
  return framedPage(
    { root, title },
    html`<nav><a href="${root}sim/">Scandeck</a></nav>
<main>
  <h1>${title}</h1>
  <p>${message.replace(/^./, (first) => first.toUpperCase())}.</p>
  <a class="button" href="${root}sim/">See the games</a>
</main>`,
  );
}
