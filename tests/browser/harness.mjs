// Drives the simulator in a real browser, with real clicks and keys, frame by frame.
//
//   const browser = useBrowser();                   // one for the file
//   const site = useSite(() => madeUpSite([...]));  // or startServer; both are in sites.mjs
//   test("...", async (t) => {
//     const sim = await browser.open(t, `${site.url}?jeu=ann/pong`);
//     await sim.frames(10);                         // exactly ten ticks of the 60 Hz clock
//     await sim.click("Restart");                   // a control by its name, or any visible text
//   });
//
// The game moves only in frames() and press(). A test fails if the page throws or breaks its
// Content-Security-Policy. With `realClock: true` the page runs by itself, as faults of focus and of
// the order of keys need. SCANDECK_BROWSER=firefox runs a file in Firefox, not in Chromium.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { browserPath } from "../support/browsers.mjs";
import { launchFirefox } from "./firefox.mjs";
import { keepRealClock, takeOverClock } from "./in-page.mjs";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
const TIMEOUT_MS = 60_000;

export function launchChromium() {
  const args =
    "--disable-gpu --enable-unsafe-swiftshader --disable-quic --no-first-run --disable-sync " +
    "--disable-background-networking --disable-component-update";
  return chromium.launch({ executablePath: browserPath("chromium"), args: args.split(" ") });
}

export const IN_FIREFOX = process.env.SCANDECK_BROWSER === "firefox";

export function useSite(start) {
  const site = {};
  before(async () => Object.assign(site, await start()));
  after(() => site.close?.());
  return site;
}

export function useBrowser() {
  let browser;
  before(async () => {
    browser = await (IN_FIREFOX ? launchFirefox() : launchChromium());
  });
  after(() => browser?.close());
  return {
    /** Options are Playwright's for a context, with `prepare(page)`, `wait: false` and `realClock`. */
    async open(t, url, { prepare, wait = true, realClock = false, ...options } = {}) {
      const context = await browser.newContext({ ...DESKTOP, ...options });
      context.setDefaultTimeout(TIMEOUT_MS);
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (message) => {
        if (/Content.Security.Policy|GL_INVALID|INVALID_[A-Z]+:/.test(message.text())) {
          faults.push(message.text());
        }
      });
      t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
      });
      await page.addInitScript(realClock ? keepRealClock : takeOverClock);
      await prepare?.(page);
      await page.goto(url);
      const sim = new Simulator(page);
      if (wait) await sim.loaded();
      return sim;
    },
  };
}

/** Waits for something that takes real time, such as a download, and returns its result. */
export async function until(condition) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(15)) {
    const result = await condition();
    if (result) return result;
  }
  assert.fail(`still false: ${condition}`);
}

export class Simulator {
  /** `frame` is where the simulator runs, if that is an iframe of the page. */
  constructor(page, frame = page.mainFrame()) {
    Object.assign(this, { page, frame, keyboard: page.keyboard, mouse: page.mouse });
  }

  /** Until a game is open, or a message says why not. With `title`, until that game is. */
  loaded(title) {
    const isLoaded = async (wanted) => {
      await window.driver.settle();
      const text = (role) => document.querySelector(`[role=${role}]`)?.textContent;
      if (wanted && document.title !== `${wanted} · Scandeck`) return false;
      return Boolean(text("alert") || text("status")?.startsWith("Worst line"));
    };
    return until(() => this.frame.evaluate(isLoaded, title));
  }

  /** The browser's frames. At 60 Hz each is one tick. */
  frames(count, hz = 60) {
    const run = ([left, elapsedMs]) => {
      window.driver.frame(0);
      while (left-- > 0) window.driver.frame(elapsedMs);
    };
    return this.frame.evaluate(run, [count, 1000 / hz]);
  }

  settle() {
    return this.frame.evaluate(() => window.driver.settle());
  }

  /** Holds a key for some frames. */
  async press(key, frames = 1) {
    await this.keyboard.down(key);
    await this.frames(frames);
    await this.keyboard.up(key);
  }

  framesPlayed() {
    return this.frame.evaluate(() => window.scandeck.framesPlayed());
  }

  status() {
    return this.#textOf("status");
  }

  alert() {
    return this.#textOf("alert");
  }

  /** Each has `control` or `text`, and x, y, width and height in device pixels. */
  items() {
    return this.frame.evaluate(async () => {
      await window.driver.settle();
      return window.scandeck.describeWindow();
    });
  }

  /** Every visible text, or those within one control or pane. */
  async texts(within) {
    const items = await this.items();
    const area = within && pick(items, within);
    const inside = ({ x, y }) =>
      !area || (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height);
    return items.filter((item) => item.text !== undefined && inside(item)).map(({ text }) => text);
  }

  async shows(name) {
    return (await this.items()).some((item) => matches(name, item.control ?? item.text));
  }

  /** A control by its name or, failing that, a text. `name` may be a RegExp. */
  async find(name) {
    const { x, y, width, height } = pick(await this.items(), name);
    return { x, y, width, height };
  }

  /** In CSS pixels, for Playwright: `across` and `down` go from 0 to 1 over the item. */
  async pointOf(name, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await this.find(name);
    const ratio = await this.frame.evaluate(() => devicePixelRatio);
    const corner = await (await this.frame.$("canvas")).boundingBox();
    return {
      x: corner.x + (x + across * width) / ratio,
      y: corner.y + (y + down * height) / ratio,
    };
  }

  /** Moves to a name, or to a point from pointOf(), long enough after any earlier click. */
  async hover(target) {
    const { x, y } = target.x === undefined ? await this.pointOf(target) : target;
    await this.frame.evaluate(() => window.driver.wait(1000));
    await this.mouse.move(x, y);
    await this.settle();
    return { x, y };
  }

  async click(target, { clickCount = 1 } = {}) {
    const { x, y } = await this.hover(target);
    await this.mouse.click(x, y, { clickCount });
    await this.settle();
  }

  /** By so many CSS pixels. */
  async drag(target, across, down) {
    const { x, y } = await this.hover(target);
    await this.mouse.down();
    for (const share of [0.5, 1]) {
      await this.mouse.move(x + share * across, y + share * down);
      await this.settle();
    }
    await this.mouse.up();
    await this.settle();
  }

  async wheel(target, down) {
    await this.hover(target);
    await this.frame.evaluate(() => {
      window.wheeled = new Promise((done) =>
        addEventListener("wheel", () => done(), { once: true }),
      );
    });
    await this.mouse.wheel(0, down);
    await this.frame.evaluate(() => window.wheeled);
    await this.settle();
  }

  /** What WebGL draws there: { width, height, rgba, at(x, y) }, where at() returns 0xRRGGBB. */
  async pixels(name = "screen") {
    const area = name.x === undefined ? await this.find(name) : name;
    const base64 = await this.frame.evaluate((wanted) => window.driver.pixels(wanted), area);
    const rgba = Buffer.from(base64, "base64");
    const at = (x, y) => rgba.readUIntBE(4 * (y * area.width + x), 3);
    return { width: area.width, height: area.height, rgba, at };
  }

  async screenshot(path) {
    await this.frame.evaluate(() => window.driver.draw());
    return this.page.screenshot({ path });
  }

  #textOf(role) {
    return this.frame.evaluate(async (wanted) => {
      await window.driver.settle();
      return document.querySelector(`[role=${wanted}]`).textContent;
    }, role);
  }
}

function matches(name, found) {
  return found !== undefined && (name instanceof RegExp ? name.test(found) : name === found);
}

function pick(items, name) {
  const item =
    items.find(({ control }) => matches(name, control)) ??
    items.find(({ text }) => matches(name, text));
  assert.ok(item, `no ${name} among: ${items.map((i) => i.control ?? i.text).join(" | ")}`);
  return item;
}
