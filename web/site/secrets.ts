// Files that are never made public, whatever their author asks.
import type { Files } from "../host/files.ts";

/** Binary stores of keys, which have no mark to look for. */
const KEY_STORE = /\.(p12|pfx|jks|keystore)$/i;

// Each pattern takes in some of the key itself, so that a manual may name the marks.
const SECRETS: [RegExp, string][] = [
  // PEM, OpenSSH and PGP, also with the line ends escaped, as JSON holds one.
  [
    /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY( BLOCK)?-----.{0,300}?[A-Za-z0-9+/]{40}/s,
    "a private key",
  ],
  [/PuTTY-User-Key-File-\d: |AGE-SECRET-KEY-1[A-Z0-9]{58}/, "a private key"],
  [/scandeck_[0-9a-f]{64}/, "a library's token"],
];

/** Returns what secret the file holds, if any. */
export function secretIn(name: string, bytes: Uint8Array): string | undefined {
  if (KEY_STORE.test(name) || isDerKey(bytes)) return "a private key";
  const text = new TextDecoder().decode(bytes);
  return SECRETS.find(([pattern]) => pattern.test(text))?.[1];
}

// PKCS #1, PKCS #8 and SEC 1 are each a sequence of the file's length that opens with a version.
function isDerKey(bytes: Uint8Array): boolean {
  const [tag, length = 0] = bytes;
  const start = 2 + (length > 0x80 ? length - 0x80 : 0);
  const size =
    start === 2 ? length : bytes.subarray(2, start).reduce((n, byte) => 256 * n + byte, 0);
  const [integer, integerLength, version = 2] = bytes.subarray(start);
  const opensWithVersion = integer === 0x02 && integerLength === 1 && version <= 1;
  return tag === 0x30 && start + size === bytes.length && opensWithVersion;
}

/** Each file that cannot be made public, and why. */
export function secretsAmong(files: Files): { file: string; message: string }[] {
  return [...files].flatMap(([file, bytes]) => {
    const secret = secretIn(file, bytes);
    const message = `this file holds ${secret}, which is never made public; move it out of the game's folder`;
    return secret ? [{ file, message }] : [];
  });
}
