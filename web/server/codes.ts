// Invitations and recovery codes. Each is 120 random bits, so its plain hash gives nothing away.
import { randomBytes } from "node:crypto";
import { sha256 } from "../site/hash.ts";

/** Crockford's base 32, which is made to be copied by hand. */
const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
const CODE_DIGITS = 24;

/** Such as "7k2m-9xq4-…". */
export function newCode(): string {
  const digits = [...randomBytes(CODE_DIGITS)].map((byte) => DIGITS[byte % DIGITS.length]);
  return digits.join("").replace(/.{4}(?!$)/g, "$&-");
}

/** Forgives case, spaces, dashes and the letters that look like digits. */
export function hashOfCode(code: string): string {
  return sha256(code.toLowerCase().replace(/[\s-]/g, "").replace(/o/g, "0").replace(/[il]/g, "1"));
}
