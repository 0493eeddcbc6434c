// The audio output: worklet -> volume -> loudspeakers. Until the browser lets it
// play, and where it never will, the samples are dropped and the game goes on.
import { SAMPLE_RATE_HZ } from "./audio-queue.ts";

/** Browsers differ on which of these count as the user gesture that allows audio. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];
const VOLUME_GLIDE_SECONDS = 0.01;

export class Speaker {
  /** False on plain HTTP, other than to localhost: a worklet needs a secure context. */
  readonly available = typeof AudioWorkletNode === "function";

  #context?: AudioContext;
  #volume?: GainNode;
  #workletPort?: MessagePort;
  #gain = 1;

  constructor() {
    if (!this.available) return;
    // Every gesture, since a phone call or a lost device suspends the sound again.
    const resume = () => this.#resume().catch((error) => console.warn("No sound:", error));
    for (const gesture of GESTURES) addEventListener(gesture, resume, { capture: true });
  }

  /** One video frame's samples, which may be a view of the core's memory. */
  play(pcm: Int16Array): void {
    if (this.#context?.state !== "running") return;
    const copy = pcm.slice();
    this.#workletPort?.postMessage(copy, [copy.buffer]);
  }

  silence(): void {
    this.#workletPort?.postMessage(null);
  }

  setGain(gain: number): void {
    this.#gain = gain;
    this.#volume?.gain.setTargetAtTime(gain, this.#context?.currentTime ?? 0, VOLUME_GLIDE_SECONDS);
  }

  async #resume(): Promise<void> {
    if (this.#context) return this.#context.resume();
    const context = new AudioContext({ sampleRate: SAMPLE_RATE_HZ, latencyHint: "interactive" });
    this.#context = context;
    await context.audioWorklet.addModule("audio-worklet.js");
    const worklet = new AudioWorkletNode(context, "player", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { deviceBufferSeconds: context.baseLatency },
    });
    this.#volume = new GainNode(context, { gain: this.#gain });
    worklet.connect(this.#volume).connect(context.destination);
    this.#workletPort = worklet.port;
  }
}
