import { homedir } from "node:os";
import { join } from "node:path";

/** `--data`, or the place where this system keeps a user's application data. */
export function dataFolder({ data }: { data?: string }): string {
  if (data !== undefined) return data;
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    darwin: "Library/Application Support",
    win32: "AppData/Local",
  };
  const parent = join(homedir(), usual[process.platform] ?? ".local/share");
  return join(process.env.XDG_DATA_HOME || parent, "scandeck");
}
