// A real library behind a proxy with a URL prefix, and the steps that its authors take.

import { request } from "node:http";
import { standIn } from "../server/library.mjs";
import { openLibrary, PASSWORD, Visitor } from "../server/visitors.mjs";
import { until } from "./harness.mjs";
import { openWorkshop } from "./workshop-page.mjs";

const PREFIX = "/arcade/";

/** `host.library` is the server that runs now. */
export async function startHost(t, options = {}) {
  const host = { library: await openLibrary(t, options) };
  host.start = async (data = host.library.data) => {
    host.library = await openLibrary(t, { ...options, data });
  };
  return host;
}

/**
 * One machine's way to the host. Its `state` is "up", "cut", or "one-way", in which a save arrives
 * and its answer is lost, and which then becomes "cut". The page's own files always come.
 */
export async function startLine(t, host) {
  const line = { state: "up", onSave() {} };
  const origin = await standIn(t, (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    if (!url.startsWith(PREFIX)) return outgoing.writeHead(404).end();
    const path = url.slice(PREFIX.length);
    if (line.state === "cut" && path.startsWith("api/")) return outgoing.destroy();
    const isSave = method === "PUT" && path.startsWith("api/drafts/");
    const forwarded = request(host.library.root + path, { method, headers }, (answer) => {
      if (isSave && line.state === "one-way") {
        line.state = "cut";
        answer.resume();
        return outgoing.destroy();
      }
      answer.on("error", () => outgoing.destroy());
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    forwarded.on("error", () => (outgoing.headersSent ? outgoing : outgoing.writeHead(502)).end());
    if (isSave) forwarded.on("finish", () => line.onSave());
    incoming.pipe(forwarded);
  });
  line.root = origin + PREFIX.slice(1);
  line.url = `${line.root}sim/`;
  return line;
}

/** Fills in the open dialog's fields by their labels, and presses Enter in the last. */
export async function fillIn({ page }, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.locator("dialog").getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press("Enter");
}

export function dialogButton({ page }, name) {
  return page.locator("dialog").getByRole("button", { name, exact: true });
}

export async function signIn(shop, name, password = PASSWORD) {
  await shop.button("Sign in").click();
  await fillIn(shop, { Name: name, Password: password });
  await shop.button(`Account: ${name}`).waitFor({ state: "attached" });
}

export const serverStatus = ({ page }) => page.locator(".sync-status").textContent();

export function showsStatus({ page }, text = "On the server") {
  return page.locator(".sync-status", { hasText: new RegExp(`^${text}`) }).waitFor();
}

/** As when its window is clicked, which makes it ask the server at once. */
export const wake = ({ page }) => page.evaluate(() => dispatchEvent(new Event("focus")));

export function wakeUntil(shops, condition) {
  let wokenMs = 0;
  return until(async () => {
    if (Date.now() - wokenMs > 1000) {
      wokenMs = Date.now();
      await Promise.all(shops.map(wake));
    }
    return condition();
  });
}

/** An account with one draft. `onServer` reads its files, whichever server runs. */
export async function authorWithDraft(host, files) {
  const [ada, id] = [await Visitor.signedUp(host.library, "ada", {}), "d".repeat(32)];
  // The cookie is named after the port, which a restart changes.
  const again = () => {
    ada.cookie = ada.cookie.replace(/-\d+=/, `-${new URL(host.library.root).port}=`);
    return Object.assign(ada, { library: host.library });
  };
  await ada.save(id, files);
  return {
    id,
    ada: again,
    onServer: () =>
      again()
        .read(id)
        .catch(() => ({})),
  };
}

/** A browser of its own, signed in as ada, with that draft open. */
export async function openMachine(t, browser, host) {
  const line = await startLine(t, host);
  const shop = await openWorkshop(t, browser, line);
  await signIn(shop, "ada");
  await shop.page.getByRole("link", { name: "Draft" }).click();
  await showsStatus(shop);
  return Object.assign(shop, { line });
}

/** How many rows the page's databases hold in all. */
export function storedRows({ page }) {
  return page.evaluate(async () => {
    const done = (asked) =>
      new Promise((resolve) => {
        asked.onsuccess = () => resolve(asked.result);
      });
    let rows = 0;
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const table of database.objectStoreNames) {
        rows += await done(database.transaction(table).objectStore(table).count());
      }
      database.close();
    }
    return rows;
  });
}
