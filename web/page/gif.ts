// A bundle of its own, which is fetched when the first GIF is made.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

const MAX_COLOURS = 256;

/** The picture's own colours, if a GIF can hold them all. gifenc's quantizer would shift them. */
function exactPalette(rgba: Uint8Array): [Uint8Array, number[][]] | undefined {
  const pixels = new Uint32Array(rgba.buffer);
  const indices = new Uint8Array(pixels.length);
  const known = new Map<number, number>();
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i] ?? 0;
    const index = known.get(pixel) ?? known.set(pixel, known.size).size - 1;
    if (index === MAX_COLOURS) return undefined;
    indices[i] = index;
  }
  return [indices, [...known.keys()].map((p) => [p & 255, (p >> 8) & 255, (p >> 16) & 255])];
}

function quantizedPalette(rgba: Uint8Array): [Uint8Array, number[][]] {
  const palette = quantize(rgba, MAX_COLOURS);
  return [applyPalette(rgba, palette), palette];
}

export class GifWriter {
  #encoder = GIFEncoder();

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  add(rgba: Uint8Array, durationMs: number): void {
    const [indices, palette] = exactPalette(rgba) ?? quantizedPalette(rgba);
    // Browsers slow a delay under 20 ms down to 100.
    const delay = Math.max(20, durationMs);
    this.#encoder.writeFrame(indices, this.width, this.height, { palette, delay });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
