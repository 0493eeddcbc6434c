// The game's speed in the full window with no GPU, on the real clock, against a bare 2D canvas.
import { Simulator } from "../../browser/harness.mjs";
import { keepRealClock } from "../../browser/in-page.mjs";
import { judge, median } from "../measure.mjs";

const viewport = { width: 1920, height: 1080 };
const ROUNDS = 3;
const ROUND_MS = 4000;
const TARGET_SHARE = 0.95;

/** In the page: a new picture of the console's size on every frame, and nothing else. */
function startBareCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const context = document.body.appendChild(canvas).getContext("2d", { alpha: false });
  const picture = new ImageData(canvas.width, canvas.height);
  let frames = 0;
  window.scandeck = { framesPlayed: () => frames };
  const draw = () => {
    new Uint32Array(picture.data.buffer).fill(0xff000000 + ++frames);
    context.putImageData(picture, 0, 0);
    requestAnimationFrame(draw);
  };
  draw();
}

/** In the page. Keys go down and up five times a second, as a player's do. */
async function framesPerSecond(durationMs) {
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  await wait(1000);
  const [startMs, startFrames] = [performance.now(), window.scandeck.framesPlayed()];
  for (let i = 0; performance.now() - startMs < durationMs; i++) {
    const code = ["KeyZ", "ArrowUp", "KeyZ", "ArrowDown"][i % 4];
    const send = (type) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    send("keydown");
    await wait(200);
    send("keyup");
  }
  return (1000 * (window.scandeck.framesPlayed() - startFrames)) / (performance.now() - startMs);
}

export async function measureRate(browser, url) {
  const openWindow = async (page, withInspector) => {
    await page.addInitScript(keepRealClock);
    await page.goto(`${url}?jeu=gallery/defender`);
    await new Simulator(page).loaded();
    if (!withInspector) await page.keyboard.press("i");
  };
  const contestants = [
    { open: (page) => page.evaluate(startBareCanvas) },
    { name: "The window at 1920 x 1080 with no GPU", open: (page) => openWindow(page, false) },
    { name: "The same with the inspector open", open: (page) => openWindow(page, true) },
  ].map((contestant) => ({ ...contestant, rates: [] }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, rates } of contestants) {
      const page = await browser.newPage({ viewport });
      await open(page);
      rates.push(await page.evaluate(framesPerSecond, ROUND_MS));
      await page.close();
    }
  }
  const [bare, ...windows] = contestants.map(({ name, rates }) => ({ name, rate: median(rates) }));
  for (const { name, rate } of windows) {
    const share = rate / bare.rate;
    const figure = `${rate.toFixed(1)} frames a second, ${(100 * share).toFixed(0)}% of a bare canvas's ${bare.rate.toFixed(1)}`;
    judge(name, figure, share >= TARGET_SHARE, `${100 * TARGET_SHARE}%`);
  }
}
