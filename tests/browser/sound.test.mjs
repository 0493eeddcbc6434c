// The real worklet and volume, in an AudioContext whose clock the test drives.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centsOff,
  FRAME,
  importTypeScript,
  largestStep,
  levelAt,
  onsets,
  peak,
  RATE,
} from "../support/sound.mjs";
import { until, useBrowser, useSite } from "./harness.mjs";
import { madeUpSite } from "./sites.mjs";

const { songBytes } = await importTypeScript("games/studio/lib/song.ts");
const { tone, effectBytes } = await importTypeScript("games/studio/lib/effects.ts");

const song = (notes) =>
  songBytes({ title: "", framesPerRow: 20, patterns: { a: [notes] }, order: "a" });
const games = [
  {
    name: "ann/beep",
    files: {
      "main.lua":
        'function _update() if pad.pressed() & pad.A ~= 0 then snd.play("a", 1, -1) end end',
      "a.wav": effectBytes(tone({ wave: "sine", from: 880, seconds: 0.1, fade: 0, attack: 0 })),
    },
  },
  {
    name: "ann/hum",
    files: { "main.lua": 'snd.music("a")', "a.mod": song("@flute A3 . . . . . . .") },
  },
  {
    name: "ann/scale",
    files: { "main.lua": 'snd.music("a")', "a.mod": song("@flute A3 . E4 . A4 . E5 .") },
  },
  {
    name: "ann/slow",
    files: {
      "main.lua": 'snd.music("a") function _update() for _ = 1, 200000 do end end',
      "a.mod": song("rim"),
    },
  },
];

// Makes the worklet answer each message, so that the test knows when it has them all.
const ANSWERING = `globalThis.AudioWorkletProcessor = class extends AudioWorkletProcessor {
  constructor() { super(); this.port.addEventListener("message", () => this.port.postMessage(0)); }
};`;

const browser = useBrowser();
const site = useSite(async () => {
  const made = await madeUpSite(games);
  const worklet = "sim/audio-worklet.js";
  made.paths.set(worklet, ANSWERING + made.paths.get(worklet));
  return made;
});

// Runs in the page.
function takeOverSound() {
  let [context, rendering, onAnswer] = [];
  let [unanswered, frames] = [0, 0];
  const resume = () => OfflineAudioContext.prototype.resume.call(context);

  window.AudioContext = class extends OfflineAudioContext {
    state = "running";
    baseLatency = 0;
    constructor({ sampleRate }) {
      super(2, 4 * sampleRate, sampleRate);
      context = this;
    }
    async resume() {}
  };
  window.AudioWorkletNode = class extends AudioWorkletNode {
    constructor(...options) {
      super(...options);
      const post = this.port.postMessage.bind(this.port);
      this.port.postMessage = (...message) => {
        ++unanswered;
        post(...message);
      };
      this.port.onmessage = () => --unanswered || onAnswer?.();
      window.tape = { roll, finish };
    }
  };

  async function roll(count, withFrames) {
    for (window.driver.frame(0); count > 0; --count) {
      if (withFrames) window.driver.frame(1000 / 60);
      if (unanswered > 0) await new Promise((done) => (onAnswer = done));
      const reached = context.suspend(++frames / 60);
      if (rendering) resume();
      else rendering = context.startRendering();
      await reached;
    }
  }
  async function finish() {
    resume();
    const sound = await rendering;
    return [0, 1].map((side) => [...sound.getChannelData(side).subarray(0, 800 * frames)]);
  }
}

async function record(t, game) {
  const prepare = (page) => page.addInitScript(takeOverSound);
  const sim = await browser.open(t, `${site.url}?jeu=${game}`, { prepare });
  const wake = async () => {
    await sim.keyboard.press("ArrowUp");
    await until(() => sim.page.evaluate(() => Boolean(window.tape)));
  };
  await wake();
  return Object.assign(sim, {
    wake,
    roll: (count, withFrames = true) =>
      sim.page.evaluate((call) => window.tape.roll(...call), [count, withFrames]),
    finish: () => sim.page.evaluate(() => window.tape.finish()),
  });
}

const during = (sound, from, to) => sound.slice(from * FRAME, to * FRAME);

test("an effect reaches the output well within 80 ms, at its pitch and on its side", async (t) => {
  const sim = await record(t, "ann/beep");
  await sim.roll(20);
  await sim.keyboard.press("Space");
  await sim.roll(12);
  const [left, right] = await sim.finish();
  const delayMs = (1000 * (onsets(left)[0] - 20 * FRAME)) / RATE;
  assert.ok(delayMs > 0 && delayMs < 40, `${delayMs} ms`);
  assert.ok(Math.abs(centsOff(during(left, 22, 27), 880)) <= 2);
  assert.equal(peak(right), 0);
});

test("music keeps its tempo while the game slows", async (t) => {
  const sim = await record(t, "ann/slow");
  await sim.roll(90);
  assert.equal(await sim.framesPlayed(), 30);
  const beats = onsets((await sim.finish())[0]);
  assert.deepEqual(
    beats.map((at) => Math.round((at - beats[0]) / FRAME)),
    [0, 20, 40, 60, 80],
  );
});

test("a pause, a hidden tab and a stall are silent, and nothing clicks", async (t) => {
  const sim = await record(t, "ann/hum");
  const setHidden = (value) =>
    sim.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const steps = [
    ["playing", () => {}],
    ["silent", () => sim.keyboard.press("p")],
    ["playing", () => sim.keyboard.press("p")],
    ["silent", () => setHidden(true), false],
    ["playing", () => setHidden(false)],
    ["stalled", () => {}, false],
    ["playing", () => {}],
    ["playing", () => sim.click("Restart")],
  ];
  for (const [, act, withFrames] of steps) {
    await act();
    await sim.roll(12, withFrames);
  }
  const [left] = await sim.finish();
  steps.forEach(([state], step) => {
    const level = peak(during(left, 12 * step + (state === "silent" ? 1 : 6), 12 * (step + 1)));
    assert.ok(state === "playing" ? level > 0.05 : level === 0, `step ${step}: ${level}`);
  });
  assert.ok(largestStep(left) < 1.5 * largestStep(during(left, 0, 12)));
});

test("scrubbing is silent, and the music goes on from the middle of that frame's note", async (t) => {
  const sim = await record(t, "ann/scale");
  await sim.roll(100);
  await sim.hover(await sim.pointOf("timeline", 0.5));
  await sim.mouse.down();
  await sim.roll(10);
  await sim.mouse.up();
  const position = await sim.framesPlayed();
  assert.ok(position > 45 && position < 55, `${position}`);
  await sim.keyboard.press("p");
  await sim.roll(45);

  const [left] = await sim.finish();
  const noteChange = 110 + 80 - position;
  const [low, high] = [329.63, 440];
  const isNote = (from, to, hz) => levelAt(during(left, from, to), hz) > 0.08;
  assert.ok(isNote(90, 100, high));
  assert.equal(peak(during(left, 101, 110)), 0);
  assert.ok(isNote(113, 116, low) && isNote(noteChange - 2, noteChange + 1, low));
  assert.ok(isNote(noteChange + 2, noteChange + 5, high));
});

test("mute and volume work, and are remembered", async (t) => {
  const sim = await record(t, "ann/hum");
  const levels = async (...acts) => {
    for (const act of acts) {
      await act();
      await sim.roll(20);
    }
    const [left] = await sim.finish();
    return acts.map((_, i) => peak(during(left, 20 * i + 16, 20 * i + 20)));
  };
  const slideTo = async (place) => sim.click(await sim.pointOf("Volume", place));
  const [full, half, muted] = await levels(
    () => slideTo(0.98),
    () => slideTo(0.5),
    () => sim.click("Mute"),
  );
  assert.ok(
    full > 0.1 && Math.abs(half / full - 0.25) < 0.01 && muted < 1e-5,
    `${[full, half, muted]}`,
  );

  await sim.page.reload();
  await sim.loaded();
  await sim.wake();
  assert.ok(await sim.shows("Unmute"));
  const [stillMuted, again] = await levels(
    () => {},
    () => sim.keyboard.press("m"),
  );
  assert.ok(stillMuted === 0 && Math.abs(again / half - 1) < 0.02, `${[stillMuted, again]}`);
});

test("a real AudioContext starts on the first gesture, and plays", async (t) => {
  const listen = () => {
    window.GainNode = class extends GainNode {
      constructor(context, options) {
        super(context, options);
        window.analyser = this.connect(new AnalyserNode(context, { fftSize: 32_768 }));
      }
    };
  };
  const prepare = (page) => page.addInitScript(listen);
  const sim = await browser.open(t, `${site.url}?jeu=ann/hum`, { prepare });
  await sim.frames(5);
  assert.equal(await sim.page.evaluate(() => typeof window.analyser), "undefined");
  await sim.click("screen");
  await until(async () => {
    await sim.frames(1);
    return sim.page.evaluate(() => {
      const heard = new Float32Array(32_768);
      window.analyser?.getFloatTimeDomainData(heard);
      return heard.some((value) => value > 0.05);
    });
  });
});

for (const [name, sabotage, button] of [
  ["there is no AudioWorklet", () => delete window.AudioWorkletNode, "No sound"],
  ["the worklet cannot load", () => (Worklet.prototype.addModule = () => Promise.reject()), "Mute"],
]) {
  test(`the game plays on where ${name}`, async (t) => {
    const prepare = (page) => page.addInitScript(sabotage);
    const sim = await browser.open(t, `${site.url}?jeu=ann/hum`, { prepare });
    await sim.press("Space", 10);
    await sim.press("Space", 10);
    assert.equal(await sim.framesPlayed(), 20);
    assert.ok(await sim.shows(button));
  });
}
