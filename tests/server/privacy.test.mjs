// The routes come from the running app, so a new one is tried here without being listed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { assertRefused, newPath, sha256 } from "./library.mjs";
import { COUNTER } from "./traces.mjs";
import { newId, openLibrary, PASSWORD, saveZip, Visitor } from "./visitors.mjs";

const [SECRET_PATH, SECRET_TEXT, OLD_TEXT] = [
  "unannounced.lua",
  "-- the twist",
  "-- the old twist",
];

async function libraryWithDraft(t) {
  const env = { ROUTES_FILE: newPath() };
  const preload = ["--import", resolve("tests/server/list-routes.mjs")];
  const command = [process.execPath, ...preload, resolve("dist/bin/scandeck")];
  const library = await openLibrary(t, { command, env, limits: { "sign-ins-per-minute": 1e9 } });
  const routes = readFileSync(env.ROUTES_FILE, "utf8").trim().split("\n");

  const [ada, draft] = [await Visitor.signedUp(library, "ada"), newId()];
  const base = await ada.save(draft, { "main.lua": COUNTER, [SECRET_PATH]: OLD_TEXT });
  await ada.publish("pong", { "main.lua": COUNTER }, { draft });
  const revision = await ada.save(
    draft,
    { "main.lua": COUNTER, [SECRET_PATH]: SECRET_TEXT },
    { base },
  );
  const { checkpoints } = await ada.get(`api/drafts/${draft}/history`);
  const values = {
    author: ["ada", "eve"],
    project: ["pong"],
    version: [1],
    id: [1],
    draft: [draft],
    hash: [sha256(SECRET_TEXT), sha256(OLD_TEXT)],
    checkpoint: checkpoints.map(({ id }) => id),
  };
  const fill = (url) => {
    const [parameter, name] = /:(\w+)(?:\([^)]*\))?/.exec(url) ?? [];
    if (!name) return [url.slice(1)];
    assert.ok(values[name], `say here what could lead from :${name} to the draft`);
    return values[name].flatMap((value) => fill(url.replace(parameter, value)));
  };
  const requests = routes.flatMap((route) => {
    const [method, url] = route.split(" ");
    return fill(url).map((path) => ({ method, path: `${path}?draft=${draft}` }));
  });
  return { library, ada, draft, revision, requests };
}

function shows({ bytes, headers }) {
  const isZip = headers.get("content-type") === "application/zip" && bytes.length > 0;
  const parts = [bytes, ...(isZip ? Object.values(unzipSync(bytes)) : [])];
  const texts = [SECRET_TEXT, OLD_TEXT];
  const marks = [SECRET_PATH, '"label":"Published as version 1"', ...texts, ...texts.map(sha256)];
  return parts.some((part) => marks.some((mark) => Buffer.from(part).includes(mark)));
}

test("on no route can a second account, or none, read or change a draft", async (t) => {
  const { library, ada, draft, revision, requests } = await libraryWithDraft(t);
  const telling = new Set();
  for (const { method, path } of requests.filter(({ method }) => method === "GET")) {
    const answer = await ada.ask(method, path);
    if (!shows(answer)) continue;
    telling.add(path);
    assert.equal(answer.headers.get("cache-control"), "no-store");
  }
  assert.ok(telling.size >= 5, "its owner does read it through these addresses");
  const all = async () => [
    (await ada.get("api/drafts")).drafts,
    await ada.get(`api/drafts/${draft}`),
    await ada.get(`api/drafts/${draft}/history`),
    await ada.read(draft),
  ];
  const before = await all();

  const eve = await Visitor.signedUp(library, "eve");
  const adasToken = (await ada.ask("POST", "api/token", { password: PASSWORD })).body.token;
  const strangers = {
    "no account": (...request) => new Visitor(library).ask(...request),
    "her name alone": (...request) =>
      new Visitor(library, { "scandeck-account": "ada" }).ask(...request),
    "a second account in her name": (...request) =>
      new Visitor(library, { "scandeck-account": "ada", cookie: eve.cookie }).ask(...request),
    "her token": (method, path, body) =>
      library.ask(path, {
        method,
        body: body instanceof Uint8Array ? body : undefined,
        headers: { authorization: `Bearer ${adasToken}`, "content-type": "application/zip" },
      }),
    "a second account": async (...request) => {
      if (!(await eve.whoAmI())) await eve.signIn("eve");
      return eve.ask(...request);
    },
  };
  const naming = saveZip({ mine: SECRET_TEXT }, { base: revision, brings: [] });
  assertRefused(await eve.ask("PUT", `api/drafts/${draft}`, naming), 409, "files-missing");
  const bodies = [
    undefined,
    naming,
    saveZip({ "main.lua": "-- vandalized" }, { label: "Planted", timeMs: 1 }),
    saveZip({ "main.lua": "-- vandalized" }, { base: revision, deleted: true }),
    zipSync({ "main.lua": Buffer.from(`${COUNTER} -- vandalized`) }),
    { name: "ada", draft },
  ];
  for (const [who, ask] of Object.entries(strangers)) {
    for (const { method, path } of requests) {
      const isRead = ["GET", "HEAD"].includes(method);
      for (const body of isRead ? [undefined] : bodies) {
        const answer = await ask(method, path, body);
        const what = `${who}: ${method} ${path}`;
        assert.ok(answer.status < 500, what);
        assert.ok(!shows(answer), what);
        if (isRead && telling.has(path)) assert.ok(answer.status >= 400, what);
      }
    }
  }
  assert.deepEqual(await all(), before);
});
