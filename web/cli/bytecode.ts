import { statSync } from "node:fs";

/**
 * Where the bytecode of `file` is cached for this very build of Node.js. V8 accepts that of another
 * patch release, and then misreads it. The program's size tells two builds of one version apart.
 */
export function bytecodePath(file: string): string {
  const { version, platform, arch, execPath } = process;
  return `${file}.${version}-${platform}-${arch}-${statSync(execPath).size}.bytecode`;
}
