// Emscripten's output, which the bundler finds in the build folder.
declare module "scandeck:core" {
  export default function createCore(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

// The bundler gives a style sheet as its text.
declare module "*.css" {
  const text: string;
  export default text;
}
