// Starts the command from the bytecode that the build kept, which spares a short run a tenth of its
// time. Under another version of Node.js, V8 sets that aside and compiles the source.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { distFolder } from "./dist.ts";

const filename = join(distFolder, "lib/cli.js");
const cachedData = readFileSync(`${filename}.bytecode`);
const main = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData,
}).runInThisContext();
main(require, __dirname);
