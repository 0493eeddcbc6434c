// A jitter buffer between two clocks: the display's, which pushes a video frame's samples at a time,
// and the sound card's, which pulls them.
//
//   ... played ... | head ....... waiting ....... | written
//
// Slow drift between the clocks is corrected by resampling slightly faster or slower. Anything sudden
// moves the head, always with a short cross-fade: back to cover an underrun, forward to cut the
// latency, and to the end to fall silent.

/** The core's own. The browser converts it to the device's. */
export const SAMPLE_RATE_HZ = 48_000;

const samples = (ms: number) => Math.round((ms * SAMPLE_RATE_HZ) / 1000);

const CAPACITY = 2 ** 14;
const FADE = samples(4);
/** The samples that a fade-out needs. */
const RESERVE = FADE + 8;
/** What should still be waiting as a frame arrives: enough to ride out one that is missed. */
const MARGIN = samples(26);
/** What the display's jitter may add to that before the delay is cut back. */
const JITTER = samples(14);
const REPEAT = samples(20);
const MAX_REPEATS = 2;

const STEER_EVERY = samples(500);
const STEER_OVER = samples(3000);
/** Nine cents. */
const MAX_SPEED_CHANGE = 0.005;

export class SampleQueue {
  private readonly ring = new Float32Array(2 * CAPACITY);
  private readonly startingWait: number;
  private readonly longestWait: number;
  private written = 0;

  private playing = false;
  private startPosition = 0;
  private head = 0;
  private delay = 0;
  private gain = 0;
  private repeats = 0;

  /** The fade-outs from the head's earlier positions, as a ring that is mixed into the output. */
  private readonly fadeOut = new Float32Array(2 * FADE);
  private fadeOutIndex = 0;

  private speed = 1;
  private minWaiting = Infinity;
  private untilSteering = STEER_EVERY;

  /** A device with a large buffer needs that much more to be waiting. */
  constructor(deviceBufferSeconds: number) {
    const deviceBuffer = samples(1000 * deviceBufferSeconds);
    this.startingWait = MARGIN + Math.round(deviceBuffer / 2);
    this.longestWait = this.startingWait + deviceBuffer + JITTER;
  }

  /** Interleaved stereo. */
  push(pcm: Int16Array): void {
    if (!this.playing) {
      this.playing = true;
      this.head = this.startPosition = this.written;
      this.delay = this.startingWait;
    } else if (this.waiting() > this.longestWait) {
      this.moveHead(this.written - this.startingWait);
    }
    pcm.forEach((value, index) => {
      this.ring[(2 * this.written + index) % this.ring.length] = value / 32_768;
    });
    this.written += pcm.length / 2;
    this.repeats = 0;
  }

  /** Fades out at once, and forgets what was waiting. */
  silence(): void {
    this.moveHead(this.written);
    this.playing = false;
  }

  pull(left: Float32Array, right: Float32Array): void {
    for (let index = 0; index < left.length; index++) {
      if (this.playing) this.correctDrift();
      const sounding = this.playing && this.delay === 0;
      if (sounding) this.gain = Math.min(1, this.gain + 1 / FADE);
      left[index] = this.takeFadeOut() + this.gain * this.valueAt(this.head, 0);
      right[index] = this.takeFadeOut() + this.gain * this.valueAt(this.head, 1);
      if (sounding) this.head += this.speed;
      else if (this.playing) this.delay--;
    }
  }

  private waiting(): number {
    return this.written - this.head + this.delay;
  }

  private correctDrift(): void {
    const waiting = this.waiting();
    if (waiting < RESERVE) {
      if (++this.repeats > MAX_REPEATS) this.silence();
      else this.moveHead(Math.max(this.startPosition, this.head - REPEAT));
      return;
    }
    this.minWaiting = Math.min(this.minWaiting, waiting);
    if (--this.untilSteering > 0) return;
    const wanted = (this.minWaiting - MARGIN) / STEER_OVER;
    const speed = 1 + Math.max(-MAX_SPEED_CHANGE, Math.min(MAX_SPEED_CHANGE, wanted));
    this.speed += (speed - this.speed) / 2;
    this.minWaiting = Infinity;
    this.untilSteering = STEER_EVERY;
  }

  private moveHead(position: number): void {
    for (let index = 0; index < 2 * FADE; index++) {
      const step = index >> 1;
      const value = this.valueAt(this.head + step * this.speed, index & 1);
      const at = (this.fadeOutIndex + index) % (2 * FADE);
      this.fadeOut[at] = (this.fadeOut[at] ?? 0) + value * this.gain * (1 - step / FADE);
    }
    this.head = position;
    this.gain = this.delay = 0;
  }

  private takeFadeOut(): number {
    const value = this.fadeOut[this.fadeOutIndex] ?? 0;
    this.fadeOut[this.fadeOutIndex] = 0;
    this.fadeOutIndex = (this.fadeOutIndex + 1) % (2 * FADE);
    return value;
  }

  private sample(position: number, channel: number): number {
    return this.ring[2 * (position & (CAPACITY - 1)) + channel] ?? 0;
  }

  /** On a Catmull-Rom curve through the four nearest samples. */
  private valueAt(position: number, channel: number): number {
    const whole = Math.floor(position);
    const t = position - whole;
    const a = this.sample(whole - 1, channel);
    const b = this.sample(whole, channel);
    const c = this.sample(whole + 1, channel);
    const d = this.sample(whole + 2, channel);
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
}
