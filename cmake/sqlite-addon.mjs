// better-sqlite3's native part can take minutes to compile, and `npm ci` throws it away, so a copy
// is kept beside the toolchain in the user's cache.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const library = "node_modules/better-sqlite3";
const addon = `${library}/build/Release/better_sqlite3.node`;

export function provideSqliteAddon() {
  if (existsSync(addon)) return;
  const { version } = JSON.parse(readFileSync(`${library}/package.json`, "utf8"));
  const kept = join(
    process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
    `scandeck/better-sqlite3-${version}-${process.versions.modules}-${process.arch}.node`,
  );
  if (!existsSync(kept)) {
    console.log("Setting up SQLite for Node.js (a few minutes, once)");
    execFileSync("npm", ["rebuild", "better-sqlite3"], { stdio: "inherit" });
    cpSync(addon, `${kept}.${process.pid}`);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  cpSync(kept, addon);
}
