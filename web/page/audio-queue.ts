// Holds the core's samples between two clocks: the display's, which brings a video frame's worth at
// a time, and the sound card's, which takes them.
//
//   ... played ... | head ....... waiting ....... | written
//
// A slow drift between the clocks is met by playing a shade faster or slower. Anything sudden is
// met by moving the head, always under a short cross-fade: back to cover for a late frame, forward
// when too much is waiting, and away to fall silent.

/** The core's own. The browser converts it to the device's. */
export const SAMPLE_RATE_HZ = 48_000;

const samples = (ms: number) => Math.round((ms * SAMPLE_RATE_HZ) / 1000);

const CAPACITY = 2 ** 14;
const FADE = samples(4);
/** What must be waiting for the head to fade out on. */
const RESERVE = FADE + 8;
/** What should still be waiting as a frame arrives: enough to ride out one that is missed. */
const MARGIN = samples(26);
/** What the display's jitter may add to that before the delay is cut back. */
const JITTER = samples(14);
const REPEAT = samples(20);
const MOST_REPEATS = 2;

const STEER_EVERY = samples(500);
const STEER_OVER = samples(3000);
/** Nine cents. */
const MOST_SPEED_CHANGE = 0.005;

export class SampleQueue {
  private readonly ring = new Float32Array(2 * CAPACITY);
  private readonly startingWait: number;
  private readonly longestWait: number;
  private written = 0;

  private playing = false;
  private beganAt = 0;
  private head = 0;
  private delay = 0;
  private gain = 0;
  private repeats = 0;

  /** The fading sound of the places that the head has left: a ring, ahead of the output. */
  private readonly leftBehind = new Float32Array(2 * FADE);
  private leftBehindAt = 0;

  private speed = 1;
  private leastWaiting = Infinity;
  private untilSteering = STEER_EVERY;

  /** A device that takes much at a time needs that much more to be waiting. */
  constructor(deviceBufferSeconds: number) {
    const deviceBuffer = samples(1000 * deviceBufferSeconds);
    this.startingWait = MARGIN + Math.round(deviceBuffer / 2);
    this.longestWait = this.startingWait + deviceBuffer + JITTER;
  }

  /** Left and right in turn. */
  push(pcm: Int16Array): void {
    if (!this.playing) {
      this.playing = true;
      this.head = this.beganAt = this.written;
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
  hush(): void {
    this.moveHead(this.written);
    this.playing = false;
  }

  pull(left: Float32Array, right: Float32Array): void {
    for (let index = 0; index < left.length; index++) {
      if (this.playing) this.keepUp();
      const sounding = this.playing && this.delay === 0;
      if (sounding) this.gain = Math.min(1, this.gain + 1 / FADE);
      left[index] = this.takeLeftBehind() + this.gain * this.valueAt(this.head, 0);
      right[index] = this.takeLeftBehind() + this.gain * this.valueAt(this.head, 1);
      if (sounding) this.head += this.speed;
      else if (this.playing) this.delay--;
    }
  }

  private waiting(): number {
    return this.written - this.head + this.delay;
  }

  private keepUp(): void {
    const waiting = this.waiting();
    if (waiting < RESERVE) {
      if (++this.repeats > MOST_REPEATS) this.hush();
      else this.moveHead(Math.max(this.beganAt, this.head - REPEAT));
      return;
    }
    this.leastWaiting = Math.min(this.leastWaiting, waiting);
    if (--this.untilSteering > 0) return;
    const wanted = (this.leastWaiting - MARGIN) / STEER_OVER;
    const speed = 1 + Math.max(-MOST_SPEED_CHANGE, Math.min(MOST_SPEED_CHANGE, wanted));
    this.speed += (speed - this.speed) / 2;
    this.leastWaiting = Infinity;
    this.untilSteering = STEER_EVERY;
  }

  private moveHead(position: number): void {
    for (let index = 0; index < 2 * FADE; index++) {
      const step = index >> 1;
      const value = this.valueAt(this.head + step * this.speed, index & 1);
      const at = (this.leftBehindAt + index) % (2 * FADE);
      this.leftBehind[at] = (this.leftBehind[at] ?? 0) + value * this.gain * (1 - step / FADE);
    }
    this.head = position;
    this.gain = this.delay = 0;
  }

  private takeLeftBehind(): number {
    const value = this.leftBehind[this.leftBehindAt] ?? 0;
    this.leftBehind[this.leftBehindAt] = 0;
    this.leftBehindAt = (this.leftBehindAt + 1) % (2 * FADE);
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
