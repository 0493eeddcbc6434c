// The whole path, with real parts: `scandeck serve`, the tutorials and Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { command as SCANDECK } from "../support/command.mjs";
import { useBrowser, useSite } from "./harness.mjs";
import { madeUpSite, startServer } from "./sites.mjs";

const browser = useBrowser();
const site = useSite(startServer);

/** What `scandeck run --png` writes, as RGBA. */
async function commandPicture(sim, game, frames, script, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "scandeck-play-"));
  const [input, png] = [join(folder, "input.txt"), join(folder, "out.png")];
  writeFileSync(input, script);
  const call = ["run", `games/${game}`, "--frames", frames, "--input", input, "--png", png];
  execFileSync(process.execPath, [SCANDECK, ...call, ...options]);
  const file = readFileSync(png).toString("base64");
  rmSync(folder, { recursive: true });
  const rgba = await sim.page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(640, 480).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    return new Uint8Array(canvas.getImageData(0, 0, 640, 480).data.buffer).toBase64();
  }, file);
  return Buffer.from(rgba, "base64");
}

/** The top-left corner of all that is not backdrop, below the text. */
function spriteCorner({ at }) {
  const corner = { x: Infinity, y: Infinity };
  for (let y = 64; y < 480; ++y) {
    for (let x = 0; x < 640; ++x) {
      if (at(x, y) === at(0, 479)) continue;
      Object.assign(corner, { x: Math.min(corner.x, x), y: Math.min(corner.y, y) });
    }
  }
  return corner;
}

/** Lines on which every pixel is at least half-way to pure red. */
function redLines({ rgba }) {
  const isRed = (at) => rgba[at] >= 128 && rgba[at + 1] < 128 && rgba[at + 2] < 128;
  const columns = [...Array(640).keys()];
  return [...Array(480).keys()].filter((y) => columns.every((x) => isRed(4 * (640 * y + x))));
}

test("keys move the sprite, and the picture is the command line's", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=tutorial/first-sprite`);
  await sim.frames(2);
  const before = spriteCorner(await sim.pixels());
  await sim.press("ArrowRight", 20);
  await sim.press("ArrowUp", 10);
  await sim.frames(1);
  const picture = await sim.pixels();
  assert.deepEqual(spriteCorner(picture), { x: before.x + 80, y: before.y - 40 });
  const expected = await commandPicture(sim, "tutorial/first-sprite", 33, "2 RIGHT\n22 UP\n32 -");
  assert.ok(picture.rgba.equals(expected));

  await sim.keyboard.press("Control+Enter");
  await sim.frames(2);
  assert.equal(await sim.framesPlayed(), 2);
  assert.deepEqual(spriteCorner(await sim.pixels()), before);
});

test("30 aligned sprites give red lines, and 200 spread ones none", async (t) => {
  const sim = await browser.open(t, `${site.url}?jeu=tutorial/line-budget`);
  await sim.frames(1);
  const aligned = await sim.pixels();
  const late = redLines(aligned);
  assert.ok(late.length > 0);
  assert.ok(
    aligned.rgba.equals(await commandPicture(sim, "tutorial/line-budget", 1, "", "--tint")),
  );
  const [, worst] = (await sim.status()).match(
    `^Worst line 105% at line (\\d+)\\. Late lines ${late.length}\\. Late sprites 0\\. Pool \\d+%\\. ` +
      "Lua \\d+%\\. Slowdown none\\.",
  );
  assert.ok(late.includes(Number(worst)));
  assert.ok(await sim.shows("105%"));

  await sim.press("z");
  await sim.frames(60);
  assert.deepEqual(redLines(await sim.pixels()), []);
  assert.match(await sim.status(), /^Worst line 105%/, "a spike is held to be read");
  await sim.frames(30);
  assert.match(await sim.status(), /^Worst line \d\d% at line \d+\. Late lines 0\./);
});

// The page and the command are linked apart, and a linker's options can change these functions.
test("the page's maths rounds as the command line's does", async (t) => {
  const code = `local bits = 0
for i = 1, 20000 do
  local x = i / 7.3
  local all = string.pack("ddddd", x ^ 1.37, math.log(x), math.log(x, 2), math.exp(x / 99), math.sin(x))
  for at = 1, #all, 8 do bits = bits * 31 + string.unpack("i8", all, at) end
end
print(bits)`;
  const folder = mkdtempSync(join(tmpdir(), "scandeck-maths-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "main.lua"), code);
  const call = [SCANDECK, "run", folder, "--frames", "1", "--json"];
  const { log } = JSON.parse(execFileSync(process.execPath, call));

  const maths = await madeUpSite([{ name: "test/maths", files: { "main.lua": code } }]);
  t.after(maths.close);
  const sim = await browser.open(t, maths.url);
  assert.deepEqual(await sim.texts("log"), ["start", log[0]]);
});
