// Drives the light player on the real clock. It is made of real elements, so `page` does the rest.
import { until } from "./harness.mjs";

export const touchScreen = (width, height) => ({ viewport: { width, height }, hasTouch: true });

export function turnWebGlOff(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  });
}

/** Its backdrop is what its pad holds and has ever held. See seen(). */
export const WITNESS = {
  name: "test/witness",
  title: "Witness",
  description: "It shows what it is told.",
  controls: "Press anything.",
  files: {
    "main.lua": `local presses, ever = 0, 0
function _update()
  if pad.pressed() ~= 0 then presses = presses + 1 end
  ever = ever | pad.get(1)
  gfx.backdrop(presses << 16 | ever << 8 | pad.get(1))
end`,
  },
};

export class Light {
  /** `frame` is where the player runs, if that is an iframe of the page. */
  constructor(page, frame = page.mainFrame()) {
    Object.assign(this, { page, frame, keyboard: page.keyboard });
  }

  static async open(browser, t, url, options) {
    const { page } = await browser.open(t, url, { realClock: true, ...options });
    return new Light(page);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  framesPlayed() {
    return this.frame.evaluate(() => window.scandeck?.framesPlayed() ?? 0);
  }

  async playsOn() {
    const before = await this.framesPlayed();
    await until(async () => (await this.framesPlayed()) > before + 1);
  }

  /** Whether ten of the browser's frames pass and none of the game's. */
  standsStill() {
    return this.frame.evaluate(async () => {
      const before = window.scandeck.framesPlayed();
      for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
      return window.scandeck.framesPlayed() === before;
    });
  }

  /** The red, green and blue of the screen's middle. */
  colour() {
    return this.frame.$eval("#screen", (canvas) => [
      ...canvas.getContext("2d").getImageData(320, 240, 1, 1).data.slice(0, 3),
    ]);
  }

  /** What WITNESS has been told. */
  async seen() {
    const [presses, ever, held] = await this.colour();
    return { presses, ever, held };
  }

  holds(buttons) {
    return until(async () => (await this.seen()).held === buttons);
  }
}
