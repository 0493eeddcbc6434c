// From a cold link to the game's first frame, in Chromium over a slow connection to `scandeck serve`.
import { DESKTOP, launchChromium, PHONE } from "../../browser/harness.mjs";
import { turnWebGlOff } from "../../browser/light.mjs";
import { startServer } from "../../browser/sites.mjs";
import { judge, median } from "../measure.mjs";

const GAME = "?jeu=gallery/defender";
const BYTES_PER_SECOND = 1.6e6 / 8;
const ROUND_TRIP_MS = 150;
const ROUNDS = 3;

/** Runs in the page. The time is that of the browser's frame after the one that drew the game's. */
function watchForFirstFrame() {
  window.firstFrameMs = new Promise((done) => {
    const look = () => {
      if (window.scandeck?.framesPlayed() > 0) requestAnimationFrame(() => done(performance.now()));
      else setTimeout(look, 5);
    };
    look();
  });
}

/** Each visit has a new context, so nothing is cached. */
async function visit(browser, url, { device = DESKTOP, prepare } = {}) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await prepare?.(page);
  await page.addInitScript(watchForFirstFrame);
  await page.goto(url, { waitUntil: "commit" });
  const figures = await page.evaluate(async () => {
    const givenUp = new Promise((done) => setTimeout(done, 30_000, Infinity));
    const ms = await Promise.race([window.firstFrameMs, givenUp]);
    const requests = performance.getEntries().filter(({ responseEnd }) => responseEnd < ms);
    const bytes = requests.reduce((sum, { transferSize }) => sum + transferSize, 0);
    return { ms, requests: requests.length, bytes };
  });
  await context.close();
  return figures;
}

const browser = await launchChromium();
const server = await startServer();
for (const [what, query, targetSeconds, options] of [
  ["an embed", "&embed=1", 3.4],
  ["an embed with WebGL off", "&embed=1", 3.4, { prepare: turnWebGlOff }],
  ["a phone", "", 3.4, { device: PHONE }],
  ["the full window", "", 4.5],
]) {
  const visits = [];
  while (visits.length < ROUNDS) {
    visits.push(await visit(browser, server.url + GAME + query, options));
  }
  const ms = median(visits.map((each) => each.ms));
  const { requests, bytes } = visits.find((each) => each.ms === ms);
  const figure = `${(ms / 1000).toFixed(2)} s, ${requests} requests, ${Math.round(bytes / 1000)} KB`;
  judge(`first frame: ${what}`, figure, ms <= 1000 * targetSeconds, `${targetSeconds} s`);
}
await browser.close();
await server.close();
