// The worklet's buffering, between a made-up display and a made-up sound card.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centsOff,
  FRAME,
  importTypeScript,
  largestStep,
  peak,
  RATE,
} from "../../support/sound.mjs";

const { SampleQueue } = await importTypeScript("web/page/audio-queue.ts");

const HZ = 440;
const FRAME_MS = 1000 / 60;
const OWN_STEP = 0.5 * ((2 * Math.PI * HZ) / RATE);
const at = (ms) => Math.round((ms * RATE) / 1000);

/**
 * Frame n comes at `arrivalMs(n)`. The left holds a steady tone, and the right the frame's number,
 * which shows when it came out.
 */
function play({ arrivalMs, seconds = 4, deviceBuffer = 512, silenceAtMs = Infinity }) {
  const queue = new SampleQueue(deviceBuffer / RATE);
  const [tone, numbers] = [0, 1].map(() => new Float32Array(seconds * RATE));
  const pcm = (frame) =>
    Int16Array.from({ length: 2 * FRAME }, (_, i) =>
      i % 2
        ? 8 * (frame + 1)
        : 16_384 * Math.sin((2 * Math.PI * HZ * (frame * FRAME + i / 2)) / RATE),
    );
  const waitsMs = [];
  let [sent, heard] = [0, 0];
  for (let start = 0; start < tone.length; start += deviceBuffer) {
    const nowMs = (1000 * start) / RATE;
    if (nowMs >= silenceAtMs) queue.silence();
    else while (arrivalMs(sent) <= nowMs) queue.push(pcm(sent++));
    const [left, right] = [tone, numbers].map((all) => all.subarray(start, start + deviceBuffer));
    queue.pull(left, right);
    right.forEach((value, i) => {
      const frame = (value * 32_768) / 8 - 1;
      if (frame < heard || !Number.isInteger(frame) || value !== right[i + 1]) return;
      waitsMs.push(nowMs + (1000 * i) / RATE - arrivalMs(frame));
      heard = frame + 1;
    });
  }
  return { tone, longestWaitMs: Math.max(...waitsMs) };
}

/** A whole sine obeys this rule at every sample. A gap, a repeat or a cross-fade breaks it. */
function isUnbroken(tone) {
  const factor = 2 * Math.cos((2 * Math.PI * HZ) / RATE);
  const errors = tone.slice(2).map((value, i) => value - factor * tone[i + 1] + tone[i]);
  const powers = tone.slice(27).map((value, i) => Math.hypot(value, tone[i]));
  return peak(errors) < 0.0003 && powers.every((power) => Math.abs(power - 0.5) < 0.02);
}

const steady = (frame) => frame * FRAME_MS;
const onDisplay = (hz) => (frame) => (Math.ceil(((steady(frame) - 3) * hz) / 1000) * 1000) / hz;
const lateBy = (ms) => (frame) => steady(frame) + (frame >= 100 ? ms : 0);

for (const [name, options] of Object.entries({
  "60 Hz": { arrivalMs: steady },
  "75 Hz": { arrivalMs: onDisplay(75) },
  "144 Hz": { arrivalMs: onDisplay(144), deviceBuffer: 128 },
  "a device that takes 20 ms at a time": { arrivalMs: steady, deviceBuffer: 960 },
  "a display 0.2% slow": { arrivalMs: (frame) => steady(frame) * 1.002, seconds: 30 },
  "a display 0.2% fast": { arrivalMs: (frame) => steady(frame) * 0.998, seconds: 30 },
  "one missed frame": { arrivalMs: lateBy(FRAME_MS) },
})) {
  test(`the sound is unbroken, in tune and prompt with ${name}`, () => {
    const { tone, longestWaitMs } = play(options);
    assert.ok(isUnbroken(tone.subarray(at(60))));
    assert.ok(Math.abs(centsOff(tone.subarray(-RATE / 2), HZ)) <= 9);
    // The device then holds its own buffer once more.
    const budgetMs = 80 - (1000 * (options.deviceBuffer ?? 512)) / RATE;
    assert.ok(longestWaitMs < budgetMs, `${longestWaitMs} ms`);
  });
}

for (const [name, arrivalMs] of Object.entries({
  "a frame 40 ms late": lateBy(40),
  "a stall of a second": lateBy(1000),
  "a stall and then a burst": (frame) => steady(frame >= 100 && frame < 130 ? 130 : frame),
  "a display at 30 Hz": (frame) => 2 * steady(frame),
  "a display at 50 Hz": (frame) => frame * 20,
  "frames that come 10% too fast": (frame) => steady(frame) * 0.9,
})) {
  test(`there is no click, and no lasting delay, with ${name}`, () => {
    const { tone, longestWaitMs } = play({ arrivalMs });
    assert.ok(!isUnbroken(tone.subarray(at(60))));
    assert.ok(largestStep(tone) < 1.25 * OWN_STEP, `${largestStep(tone) / OWN_STEP}`);
    assert.ok(peak(tone.subarray(-at(50))) > 0.4);
    assert.ok(longestWaitMs < 70, `${longestWaitMs} ms`);
  });
}

test("when frames stop coming, it covers for a moment and then falls silent", () => {
  const { tone } = play({ arrivalMs: lateBy(Infinity), seconds: 2 });
  const lastMs = steady(99);
  assert.ok(peak(tone.subarray(at(lastMs + 55), at(lastMs + 65))) > 0.3);
  assert.equal(peak(tone.subarray(at(lastMs + 100))), 0);
});

test("silence() takes effect within 5 ms, without a click", () => {
  const { tone } = play({ arrivalMs: steady, seconds: 1, deviceBuffer: 128, silenceAtMs: 512 });
  assert.ok(peak(tone.subarray(at(505), at(512))) > 0.4);
  assert.equal(peak(tone.subarray(at(517))), 0);
  assert.ok(largestStep(tone) < 1.25 * OWN_STEP);
});
