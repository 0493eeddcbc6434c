// Writes build/lint/: one translation unit for each folder of C++, with its compile command.
// clang-tidy spends its time in the headers, so a folder takes little longer than one of its files.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";

/** @type {{ directory: string, command: string, file: string }[]} */
const compiled = JSON.parse(readFileSync("build/wasm/compile_commands.json", "utf8"));
// The build joins some files into units of its own, which include them.
const commandOf = new Map(
  compiled.flatMap((entry) => {
    const unit = entry.file.includes("/Unity/") ? readFileSync(entry.file, "utf8") : "";
    const parts = [...unit.matchAll(/#include "(.*)"/g)].map((match) => match[1] ?? "");
    return [entry.file, ...parts].map((file) => [relative(".", file), entry]);
  }),
);

/** @type {Map<string, string[]>} */
const units = new Map();
for (const file of process.argv.slice(2).sort()) {
  // Each fuzzer is a program of its own, with the same entry point.
  const name = file.startsWith("tests/fuzz/") ? file : dirname(file);
  units.set(name, [...(units.get(name) ?? []), file]);
}

rmSync("build/lint", { recursive: true, force: true });
mkdirSync("build/lint");
const commands = [...units].map(([name, files]) => {
  const model = commandOf.get(files[0] ?? "");
  if (!model) throw new Error(`${files[0]} is in no target of build/wasm`);
  const file = resolve("build/lint", `${name.replace(/\W/g, "_")}.cpp`);
  const includes = files.map((source) => `#include "${resolve(source)}"  // NOLINT\n`);
  writeFileSync(file, includes.join(""));
  const command = model.command.replace(model.file, file);
  return { directory: model.directory, command, file };
});
writeFileSync("build/lint/compile_commands.json", JSON.stringify(commands));
