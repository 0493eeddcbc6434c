// Drives the workshop, on the real clock.
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { Simulator, until } from "./harness.mjs";

export const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** `site.url` is the simulator's. */
export async function openWorkshop(t, browser, site, query = "", options = {}) {
  const url = new URL(`../workshop/${query}`, site.url).href;
  const { page } = await browser.open(t, url, {
    ...LAPTOP,
    realClock: true,
    wait: false,
    ...options,
  });
  return new WorkshopPage(page);
}

/** Opens a new project of these files, which are texts or bytes by path. */
export async function openProject(t, browser, site, files, options) {
  const shop = await openWorkshop(t, browser, site, "", options);
  await shop.button("New project").waitFor();
  await shop.drop({ "Test game.zip": zipOf(files) });
  await shop.compiled();
  return shop;
}

export function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

export class WorkshopPage {
  constructor(page) {
    Object.assign(this, { page, keyboard: page.keyboard });
    this.code = page.locator(".editor .cm-content");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async choose(menu, item) {
    await this.page.getByRole("button", { name: menu }).click();
    await this.page.locator("[role=menu] button", { hasText: item }).click();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Until the line under the editor says so. */
  compiled(words = /No problems|\d (error|warning)/) {
    return this.page.locator(".desk-foot", { hasText: words }).waitFor();
  }

  saved() {
    return this.sees("Saved in this browser");
  }

  async openFile(path) {
    await this.page.locator(`.file-row > .file[title="${path}"]`).click();
    await this.page.locator(`.tab.active [title="${path}"]`).waitFor();
  }

  paths() {
    return this.page
      .locator(".file-row > .file")
      .evaluateAll((rows) => rows.map(({ title }) => title));
  }

  /** The lines that the editor has drawn, which are all those of a short file. */
  async text() {
    return (await this.code.locator(".cm-line").allTextContents()).join("\n");
  }

  shows(text) {
    return until(async () => (await this.text()) === text);
  }

  /** Such as "3:1". */
  cursorAt(place) {
    return this.page
      .locator(".desk-foot > :last-child", { hasText: new RegExp(`^${place}$`) })
      .waitFor();
  }

  /** As one edit, which no completion or closing bracket adds to. */
  async paste(text, { at = "Control+End" } = {}) {
    await this.code.focus();
    await this.keyboard.press(at);
    await this.code.evaluate((code, pasted) => {
      const clipboardData = { getData: () => pasted };
      code.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
      );
    }, text);
  }

  replaceText(text) {
    return this.paste(text, { at: "Control+a" });
  }

  /** `files` are bytes by name. */
  drop(files) {
    const encoded = Object.entries(files).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString("base64"),
    ]);
    return this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of dropped) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name),
        );
      }
      const event = new Event("drop", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    }, encoded);
  }

  /** Picks this from the project's menu, and returns the zip's files as buffers by path. */
  async download(item = "Download as a zip") {
    const downloading = this.page.waitForEvent("download");
    await this.choose(/^Project: /, item);
    const files = Object.entries(unzipSync(readFileSync(await (await downloading).path())));
    return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  async secondTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    const tab = new WorkshopPage(page);
    await tab.compiled();
    return tab;
  }

  /** The simulator beside the code, once it runs. */
  async game() {
    const frame = await (await this.page.waitForSelector(".stage iframe")).contentFrame();
    await frame.waitForFunction(() => window.scandeck);
    return new Simulator(this.page, frame);
  }
}
