// Runs on the browser's audio thread, and is a file of its own there. It only plays what it is sent.
import { SampleQueue } from "./audio-queue.ts";

// TypeScript's libraries do not describe this scope.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

class QueueProcessor extends AudioWorkletProcessor {
  readonly #queue: SampleQueue;

  constructor({ processorOptions }: { processorOptions: { deviceBufferSeconds: number } }) {
    super();
    this.#queue = new SampleQueue(processorOptions.deviceBufferSeconds);
    this.port.onmessage = ({ data }: MessageEvent<Int16Array | null>) =>
      data ? this.#queue.push(data) : this.#queue.silence();
  }

  process(_inputs: unknown, outputs: [[left: Float32Array, right: Float32Array]]): boolean {
    this.#queue.pull(outputs[0][0], outputs[0][1]);
    return true;
  }
}

registerProcessor("player", QueueProcessor);
