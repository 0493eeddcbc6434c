/** Where `serve` listens, and `publish` and `clone` look, unless told otherwise. */
export const DEFAULT_PORT = 8080;
export const DEFAULT_SERVER = `http://127.0.0.1:${DEFAULT_PORT}`;
