// Emscripten's output, which the bundler finds in the build folder.
declare module "scandeck:window" {
  export default function createShell(options: {
    wasmBinary: Uint8Array;
    onAbort(cause: unknown): void;
  }): Promise<unknown>;
}

/** The size of window.wasm, which the bundler fills in. */
declare const WINDOW_WASM_BYTES: number;
