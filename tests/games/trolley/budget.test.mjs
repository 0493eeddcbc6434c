// What the ground costs, drawn as the game draws it and as stacks of whole blocks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { folderWith, scandeckJson } from "../../support/command.mjs";
import { gameFolder, overlay } from "../overlay.mjs";

const BUDGET_CYCLES = 16_000;
const BLOCKS = {
  "blocks.png": readFileSync("tests/games/trolley/blocks.png"),
  "game.atlas": `${readFileSync(`${gameFolder("trolley")}/game.atlas`)}block blocks.png 0 0 64 44 15\n`,
};

/** A garden's opening picture, a few frames in so that the blocks have loaded, with the water still. */
function measure(number, stacked) {
  const main = `
    ${stacked ? 'require("stacked")' : ""}
    require("faces").animate_water = function() end
    require("scenes").run.next_number = ${number}
    require("scenes").enter("play")`;
  const { report } = scandeckJson(
    "run",
    folderWith(BLOCKS, overlay("trolley", main)),
    "--frames",
    8,
  );
  const { line_cycles, late_sprites, hash } = report.last_frame;
  assert.deepEqual([report.errors, late_sprites], [[], 0]);
  return { cycles: Math.max(...line_cycles), lines: line_cycles, hash };
}

for (const [number, size, stacksFit] of [
  [1, 6, true],
  [2, 7, false],
  [3, 8, false],
  [4, 9, false],
  [5, 10, false],
  [6, 10, false],
]) {
  const outcome = stacksFit ? "give the same picture for more cycles" : "are late";
  it(`trolley's ${size} x ${size} garden ${number} fits the budget, and stacked blocks ${outcome}`, (t) => {
    const [faces, stacks] = [measure(number, false), measure(number, true)];
    const sameLine = faces.lines[stacks.lines.indexOf(stacks.cycles)];
    t.diagnostic(
      `stacks: ${stacks.cycles} cycles; faces: ${sameLine} there, ${faces.cycles} at worst`,
    );
    assert.ok(faces.cycles <= BUDGET_CYCLES && faces.cycles < stacks.cycles);
    assert.equal(stacks.cycles <= BUDGET_CYCLES, stacksFit);
    if (stacksFit) assert.equal(stacks.hash, faces.hash);
  });
}

it("trolley's gardens fit the budget with the trolley and every particle on any cell", (t) => {
  const tour = overlay("trolley", 'harness.test(require("tour"))');
  const { report } = scandeckJson("run", tour, "--frames", 1_800);
  t.diagnostic(JSON.stringify(report.worst_line));
  assert.deepEqual([report.errors, report.log.at(-1)], [[], "passed"]);
  assert.deepEqual([report.late_lines, report.late_sprites], [0, 0]);
});
