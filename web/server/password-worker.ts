// A password's hash takes 128 MiB and a good part of a second, so it has threads of its own.
import { randomBytes, scryptSync, timingSafeEqual } from "node:crypto";

/** OWASP's least for scrypt. Each hash records its own, so these can rise. */
const COST = { N: 2 ** 17, r: 8, p: 1 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

function derive(password: string, salt: Buffer, cost: typeof COST): Buffer {
  // The default allows 32 MiB, and scrypt needs a little more than 128 N r bytes.
  const maxmem = 2 * 128 * cost.N * cost.r;
  // Keyboards differ in how they compose an accent.
  return scryptSync(password.normalize("NFKC"), salt, KEY_BYTES, { ...cost, maxmem });
}

export function hashPassword(password: string): string {
  const salt = randomBytes(SALT_BYTES);
  const key = derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("hex"), key.toString("hex")].join("$");
}

export function isPassword({ password, hash }: { password: string; hash: string }): boolean {
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return timingSafeEqual(derive(password, Buffer.from(salt, "hex"), cost), Buffer.from(key, "hex"));
}
