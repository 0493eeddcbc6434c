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

/** Sends all that is not for loopback to this proxy. */
export function firefoxPreferences(hostname, port) {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": port,
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
  };
}
