import { join } from "node:path";

/** The built package. Every bundle sits one folder below it. */
export const distFolder = join(__dirname, "..");
