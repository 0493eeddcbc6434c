// Sites for the browser tests: the real `scandeck serve`, or one that a test makes up.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { command as SCANDECK } from "../support/command.mjs";

/** Starts a command that prints the simulator's URL, such as ["serve"] or ["dev", folder]. */
export async function startServer(command = ["serve"], port = "0") {
  const cwd = mkdtempSync(join(tmpdir(), "scandeck-site-"));
  const data = command[0] === "serve" ? ["--data", cwd] : [];
  const child = spawn(process.execPath, [SCANDECK, ...command, ...data, "--port", port], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const url = await new Promise((found, failed) => {
    let output = "";
    child.stdout.on("data", (piece) => {
      output += piece;
      const match = output.match(/http:\S+\/sim\//);
      if (match) found(match[0]);
    });
    exited.then(() => failed(new Error(`the server stopped after printing: ${output}`)));
  });
  const close = async () => {
    child.kill();
    await exited;
    rmSync(cwd, { recursive: true, force: true });
  };
  return { url, close };
}

export function filesOf(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(entries.map(({ name }) => [name, readFileSync(join(folder, name))]));
}

// Every made-up site lies under a prefix and has a strict policy, so every test checks both.
const PREFIX = "/some/prefix/";
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; frame-src 'self'";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves games such as { name: "ann/pong", files: { "main.lua": "..." } }. A game may also have a
 * title, description, controls, version, thumbnail (a PNG) and `unread`, more files. Later
 * versions go later in the list. Without `packs` the site is laid out as release 0.1.0 did.
 *
 * `site.paths` maps a path to its bytes, or to a function that answers the request, and
 * `site.requests` lists the paths that were asked for.
 */
export async function madeUpSite(games, { server: kind = "static", packs = false } = {}) {
  const paths = new Map(Object.entries(filesOf("dist/sim")).map(([n, b]) => [`sim/${n}`, b]));
  const store = (content) => {
    const hash = createHash("sha256").update(content).digest("hex");
    paths.set(`files/${hash}`, Buffer.from(content));
    return hash;
  };
  const list = (files, read) =>
    Object.entries(files ?? {}).map(([name, content]) => {
      return { name, size: Buffer.byteLength(content), hash: store(content), read };
    });
  const latest = new Map();
  for (const { name, files, unread, thumbnail, version = 1, ...words } of games) {
    const [author, project] = name.split("/");
    const title = words.title ?? project;
    const entry = {
      author,
      project,
      version,
      title,
      thumbnail: thumbnail ? store(thumbnail) : null,
    };
    const manifest = { description: "", controls: "", hash: "", ...words, ...entry };
    manifest.files = [...list(files, true), ...list(unread, false)];
    paths.set(`games/${name}/${version}.json`, JSON.stringify(manifest));
    const pack = [`${JSON.stringify(manifest)}\n`, ...Object.values(files ?? {})];
    if (packs) {
      paths.set(`games/${name}/${version}.pack`, Buffer.concat(pack.map((it) => Buffer.from(it))));
    }
    latest.set(name, entry);
  }
  paths.set("catalog.json", JSON.stringify({ server: kind, games: [...latest.values()] }));

  const requests = [];
  const server = createServer((request, response) => {
    const whole = decodeURIComponent(new URL(request.url, "http://site").pathname);
    const path = whole.slice(PREFIX.length).replace(/^sim\/$/, "sim/index.html");
    const content = whole.startsWith(PREFIX) ? paths.get(path) : undefined;
    requests.push(path);
    if (typeof content === "function") return content(request, response);
    response.writeHead(content === undefined ? 404 : 200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-security-policy": POLICY,
    });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const root = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  return {
    root,
    url: `${root}sim/`,
    paths,
    requests,
    pathOf: (content) => `files/${createHash("sha256").update(content).digest("hex")}`,
    close: () => server.close().closeAllConnections(),
  };
}
