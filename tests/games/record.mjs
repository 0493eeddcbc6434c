// Lets a gallery game's pilot play, and writes its winning trace and golden hashes:
//   node tests/games/record.mjs defender
// Run it after changing that game's files, and never because the console changed.
import { writeFileSync } from "node:fs";
import { scandeckJson, scratchFile } from "../support/command.mjs";
import { gameFolder, goldenFile, overlay, winningTrace } from "./overlay.mjs";

const BUTTONS = ["LEFT", "RIGHT", "UP", "DOWN", "A", "B", "START", "SELECT"];
const MOST_FRAMES = 60_000;
const PICTURES = 5;
const name = process.argv[2];

function run(...args) {
  const { report, status, stderr } = scandeckJson("run", ...args);
  if (status !== 0) throw new Error(stderr);
  return report;
}

const { log } = run(overlay(name, 'harness.fly(require("pilot"))'), "--frames", MOST_FRAMES);
for (const line of log.filter((line) => !line.startsWith("input\t"))) console.log(line);
const changes = log.filter((line) => line.startsWith("input\t")).map((line) => line.split("\t"));
const [, frames, last] = changes.pop() ?? [];
if (last !== "end") throw new Error(`the pilot had not finished after ${MOST_FRAMES} frames`);

const script = changes.map(([, frame, buttons]) => {
  return `${frame} ${BUTTONS.filter((_, bit) => buttons & (1 << bit)).join("+") || "-"}\n`;
});
const input = scratchFile("input.txt", script.join(""));
const trace = winningTrace(name);
const { score } = run(gameFolder(name), "--input", input, "--frames", frames, "--record", trace);

const pictures = {};
for (let i = 0; i < PICTURES; i++) {
  const count = Math.round(60 + ((frames - 60) * i) / (PICTURES - 1));
  pictures[count] = run(gameFolder(name), "--trace", trace, "--frames", count).last_frame.hash;
}
const golden = { frames: Number(frames), score, pictures };
writeFileSync(goldenFile(name), `${JSON.stringify(golden, null, 2)}\n`);
console.log(`${trace}: score ${score} in ${frames} frames`);
