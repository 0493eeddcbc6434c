// Each folder here is a game and a trace of one format version, as a release recorded them. Every
// later release must give the same score and picture, in every engine: never record them again.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { it } from "node:test";
import { browserPath, firefoxPreferences } from "../support/browsers.mjs";
import { folderWith, scandeckJson } from "../support/command.mjs";

const versions = readdirSync("tests/golden").filter((name) => /^v\d+$/.test(name));

// Each browser gets the test's own server as its proxy, so that its calls home end there.
const BROWSERS = {
  chromium: (url) => [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--proxy-server=${new URL(url).host}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    `--user-data-dir=${folderWith()}`,
    url,
  ],
  firefox: (url) => {
    const { hostname, port } = new URL(url);
    const preferences = firefoxPreferences(hostname, Number(port));
    const lines = Object.entries(preferences).map(
      ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`,
    );
    return [
      "--headless",
      "--no-remote",
      "--profile",
      folderWith({ "user.js": lines.join("") }),
      url,
    ];
  },
};

// Runs in the browser, on the same module that the command uses.
async function replay(names) {
  const bytes = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
  let result;
  try {
    const core = await globalThis.Module({ wasmBinary: await bytes("core.wasm") });
    const folder = new core.Folder();
    for (const name of names) folder.add(name, await bytes(`game/${name}`));
    const run = new core.Run(folder, core.tracedInput(folder, await bytes("play.trace"), -1));
    while (run.advance(50));
    result = run.report();
  } catch (error) {
    result = JSON.stringify({ errors: [String(error)] });
  }
  await fetch("report", { method: "POST", body: result });
}

async function reportFrom(browser, golden) {
  const names = readdirSync(`${golden}/game`);
  const files = new Map([
    ["/", `<script src="core.js"></script><script>(${replay})(${JSON.stringify(names)})</script>`],
    ["/core.js", readFileSync("build/wasm/web/core.cjs")],
    ["/core.wasm", readFileSync("dist/lib/core.wasm")],
    ["/play.trace", readFileSync(`${golden}/play.trace`)],
    ...names.map((name) => [`/game/${name}`, readFileSync(`${golden}/game/${name}`)]),
  ]);
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", await json(request));
    response.writeHead(
      files.has(request.url) ? 200 : 404,
      request.url === "/" ? { "content-type": "text/html" } : {},
    );
    response.end(files.get(request.url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const child = spawn(browserPath(browser), BROWSERS[browser](url), {
    stdio: "ignore",
    detached: true,
  });
  await once(child, "spawn");
  try {
    return (await once(server, "report", { signal: AbortSignal.timeout(240_000) }))[0];
  } finally {
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
    server.closeAllConnections();
    server.close();
  }
}

for (const version of versions) {
  const golden = `tests/golden/${version}`;
  const expected = JSON.parse(readFileSync(`${golden}/expected.json`, "utf8"));
  const underNode = () =>
    scandeckJson("run", `${golden}/game`, "--trace", `${golden}/play.trace`).report;

  it(`the ${version} trace verifies, and gives its picture, under Node.js`, () => {
    const { valid, score, frames } = scandeckJson(
      "verify",
      `${golden}/game`,
      `${golden}/play.trace`,
    ).report;
    assert.equal(valid, true);
    assert.deepEqual({ score, frames, picture: underNode().last_frame.hash }, expected);
  });

  for (const browser of Object.keys(BROWSERS)) {
    it(`the ${version} trace gives the same report in ${browser}`, async () => {
      assert.deepEqual(await reportFrom(browser, golden), underNode());
    });
  }
}
