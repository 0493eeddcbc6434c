import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/** Of "chromium" or "firefox", which each system names in its own way. */
export function browserPath(browser) {
  const path = process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES[browser].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `these tests need ${browser} on PATH`);
  return path;
}
