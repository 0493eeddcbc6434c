// Runs the real command, and real servers on free ports, in folders that are thrown away.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { zipSync } from "fflate";

const COMMAND = [process.execPath, resolve("dist/bin/scandeck")];

const scratch = mkdtempSync(join(tmpdir(), "scandeck-library-"));
const servers = new Set();
process.on("exit", () => {
  for (const server of servers) server.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

// No test can reach the user's own library, server or token.
const environment = { ...process.env, XDG_DATA_HOME: join(scratch, "user") };
delete environment.SCANDECK_SERVER;
delete environment.SCANDECK_TOKEN;

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** A path at which nothing exists yet. */
export const newPath = (name = "new") => join(mkdtempSync(join(scratch, "t")), name);

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const folderOf = (files, name = "game") => writeFiles(newPath(name), files);

/** Every file below a folder, as Latin-1 text, by its path. */
export function readFiles(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((p) => [relative(folder, p), readFileSync(p, "latin1")]));
}

export function scandeck(args, { env, cwd = scratch, command = COMMAND } = {}) {
  const [program, ...rest] = [...command, ...args];
  return new Promise((done) =>
    execFile(program, rest, { cwd, env: { ...environment, ...env } }, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    ),
  );
}

/** Gives standard output. */
export async function succeeds(args, options) {
  const { status, stdout, stderr } = await scandeck(args, options);
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

export async function fails(args, expectedStatus, message, options) {
  const { status, stderr } = await scandeck(args, options);
  assert.match(stderr, message);
  assert.equal(status, expectedStatus);
}

/** The command, where no file can grow past so many KiB. */
export const withFileLimit = (kibibytes) =>
  ["bash", "-c", `ulimit -f ${kibibytes}; exec "$@"`, "-"].concat(COMMAND);

export async function startLibrary(options = {}) {
  const { data = newPath("data"), limits = {}, args = [], command = COMMAND, env } = options;
  const settings = Object.entries(limits).flatMap(([name, n]) => ["--limit", `${name}=${n}`]);
  const [program, ...rest] = [...command, "serve", "--port", "0", "--data", data];
  const child = spawn(program, [...rest, ...settings, ...args], {
    env: { ...environment, ...env },
  });
  servers.add(child);
  const library = new Library(data, child, command);
  const [greeting] = await Promise.race([once(child.stdout, "data"), library.exited]);
  library.root = /(http:\S+\/)sim\//.exec(greeting)?.[1];
  library.greeting = String(greeting);
  assert.ok(library.root, library.log);
  return library;
}

/** Limits that no test meets by accident. */
export const GENEROUS = {
  "requests-per-minute": 1e9,
  "scores-per-minute": 1e9,
  "publishes-per-minute": 1e9,
  "zips-per-minute": 1e9,
  "replays-per-address": 12,
  "zips-per-address": 12,
};

class Library {
  log = "";

  constructor(data, child, command) {
    Object.assign(this, { data, child, command, exited: once(child, "close") });
    child.stderr.on("data", (text) => {
      this.log += text;
    });
  }

  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    const [status] = await this.exited;
    servers.delete(this.child);
    return status;
  }

  /** An operator's command. */
  operate(...args) {
    return succeeds([...args, "--data", this.data], { command: this.command });
  }

  /** Gives `status`, `headers` and `bytes`, and the `body` if it is JSON. */
  async ask(path, options) {
    const response = await fetch(this.root + path, { redirect: "manual", ...options });
    const { status, headers } = response;
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(headers.get("content-type")) && options?.method !== "HEAD";
    const body = isJson ? JSON.parse(bytes) : undefined;
    return { status, headers, bytes, body };
  }

  async json(path) {
    const { status, body } = await this.ask(path);
    assert.equal(status, 200, path);
    return body;
  }

  /** `files` is a zip, or the files to put in one. */
  upload(token, game, files, level = 0) {
    const asBytes = () => Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
    return this.ask(`api/games/${game}/versions`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/zip" },
      body: files instanceof Uint8Array ? files : zipSync(Object.fromEntries(asBytes()), { level }),
    });
  }

  /** Gives the new version's manifest. */
  async publish(token, game, files) {
    const { status, body } = await this.upload(token, game, files);
    assert.equal(status, 201, JSON.stringify(body));
    return this.json(`games/${game}/${body.version}.json`);
  }

  unpublish(token, path) {
    const headers = { authorization: `Bearer ${token}` };
    return this.ask(`api/games/${path}`, { method: "DELETE", headers });
  }

  submit(manifest, trace, name = "Ada", headers = {}) {
    return this.ask(`${scoresPath(manifest)}?name=${encodeURIComponent(name)}`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream", ...headers },
      body: trace,
    });
  }

  async scores(manifest, query = "") {
    return (await this.json(scoresPath(manifest) + query)).scores;
  }

  /** The catalog's entry. */
  async listed(game) {
    const { games } = await this.json("catalog.json");
    return games.find(({ author, project }) => `${author}/${project}` === game);
  }
}

export function scoresPath({ author, project, version }) {
  return `api/games/${author}/${project}/${version}/scores`;
}

export function assertRefused({ status, body }, expectedStatus, error, message = /./) {
  assert.deepEqual([status, body.error], [expectedStatus, error], body.message);
  assert.match(body.message, message);
}

/** Any other server, until the end of the test. Gives its address, with a last slash. */
export async function standIn(t, answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
