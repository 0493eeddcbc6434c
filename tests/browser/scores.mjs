// Finds and presses the score elements, which are real ones, in whichever player shows them.
import assert from "node:assert/strict";
import { until } from "./harness.mjs";

export class ScoreElements {
  constructor(page) {
    this.page = page;
    this.shown = page.locator(".scores:visible");
    this.nameField = this.shown.getByLabel("Your name");
  }

  offerOf(score) {
    return this.shown.getByRole("group", { name: `Score of ${score}`, exact: true });
  }

  button(name, within = this.shown) {
    return within.getByRole("button", { name, exact: true });
  }

  /** With the mouse itself, since Playwright's click() waits for frames that a test may hold back. */
  async click(target) {
    const found = typeof target === "string" ? this.button(target) : target;
    await found.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await until(() => found.boundingBox());
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  async says(text) {
    return (await this.shown.allInnerTexts()).join("\n").includes(text);
  }

  appears(text) {
    return until(() => this.says(text)).catch(async () => {
      assert.fail(`no "${text}" in: ${await this.shown.allInnerTexts()}`);
    });
  }

  row(name) {
    return this.shown.getByRole("listitem").filter({ hasText: name }).getByRole("button");
  }

  /** Each as "rank name score time". */
  async rows() {
    const texts = await this.shown.getByRole("listitem").allInnerTexts();
    return texts.map((text) => text.trim().replace(/\s+/g, " "));
  }
}
