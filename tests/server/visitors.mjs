// People at a library, as the workshop speaks for them.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { zipSync } from "fflate";
import { GENEROUS, sha256, startLibrary } from "./library.mjs";

export const PASSWORD = "marmalade on Tuesdays";
export const newId = () => randomBytes(16).toString("hex");

/** Anybody may sign up. It stops with the test. */
export async function openLibrary(t, { limits, ...options } = {}) {
  const library = await startLibrary({
    args: ["--signup", "open"],
    limits: { ...GENEROUS, ...limits },
    ...options,
  });
  t.after(() => library.stop());
  return library;
}

export function contentOf(files, name = "Draft") {
  const entry = (text) => ({ hash: sha256(text), size: Buffer.byteLength(text) });
  return { name, files: Object.fromEntries(Object.entries(files).map(([p, t]) => [p, entry(t)])) };
}

/** `brings` has the bytes that are sent, by default those of all the files. */
export function saveZip(files, { brings = Object.values(files), ...given } = {}) {
  const save = { base: 0, deleted: false, sender: newId(), id: newId(), content: contentOf(files) };
  return zipSync({
    ...Object.fromEntries(brings.map((text) => [sha256(text), Buffer.from(text)])),
    "save.json": Buffer.from(JSON.stringify({ ...save, ...given })),
  });
}

/** One browser, with its cookie. */
export class Visitor {
  name = "";
  cookie = "";

  constructor(library, headers = {}) {
    Object.assign(this, { library, headers });
  }

  static async signedUp(library, name, more = {}) {
    const visitor = new Visitor(library);
    const { status, body } = await visitor.signUp(name, more);
    assert.equal(status, 201, body.message);
    return Object.assign(visitor, { recoveryCode: body.recoveryCode });
  }

  /** Bytes go as a zip, and any other body as JSON. */
  async ask(method, path, body, headers = {}) {
    const isZip = body instanceof Uint8Array;
    const answer = await this.library.ask(path, {
      method,
      body: isZip ? body : JSON.stringify(body),
      headers: {
        cookie: this.cookie,
        "scandeck-account": this.name,
        ...(body !== undefined && { "content-type": `application/${isZip ? "zip" : "json"}` }),
        ...this.headers,
        ...headers,
      },
    });
    const cookie = answer.headers.get("set-cookie");
    if (cookie) [this.cookie, this.name] = [cookie.split(";")[0], answer.body.account?.name ?? ""];
    return answer;
  }

  async get(path) {
    const { status, body, bytes } = await this.ask("GET", path);
    assert.equal(status, 200, path);
    return body ?? bytes.toString();
  }

  async whoAmI() {
    return (await this.get("api/session")).account?.name;
  }

  signUp(name, more = {}) {
    return this.ask("POST", "api/account", { name, password: PASSWORD, ...more });
  }

  signIn(name, password = PASSWORD) {
    return this.ask("POST", "api/session", { name, password });
  }

  trySave(id, files, options) {
    return this.ask("PUT", `api/drafts/${id}`, saveZip(files, options));
  }

  /** Gives the new revision. */
  async save(id, files, options) {
    const { status, body } = await this.trySave(id, files, options);
    assert.equal(status, 200, body.message);
    return body.revision;
  }

  /** The texts of a draft's files, or of those of one of its checkpoints. */
  async read(id, checkpoint) {
    const path = `api/drafts/${id}`;
    const { files } = checkpoint
      ? await this.get(`${path}/history/${checkpoint}`)
      : (await this.get(path)).content;
    const texts = {};
    for (const [name, { hash }] of Object.entries(files)) {
      texts[name] = await this.get(`${path}/files/${hash}`);
    }
    return texts;
  }

  publish(project, files, query = {}) {
    const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
    const path = `api/games/${this.name}/${project}/versions?${new URLSearchParams(query)}`;
    return this.ask("POST", path, zipSync(Object.fromEntries(entries)));
  }
}
