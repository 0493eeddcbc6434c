// The part of gifenc that we use; it ships no types.
declare module "gifenc" {
  export function quantize(rgba: Uint8Array, maxColours: number): number[][];
  export function applyPalette(rgba: Uint8Array, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

declare module "*.html" {
  const markup: string;
  export default markup;
}

// The sizes of the two modules, which the bundler fills in.
declare const PLAYER_WASM_BYTES: number;
declare const WINDOW_WASM_BYTES: number;
