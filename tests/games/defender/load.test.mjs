import assert from "node:assert/strict";
import { it } from "node:test";
import { scandeckJson } from "../../support/command.mjs";
import { gameFolder, overlay, winningTrace } from "../overlay.mjs";

const BUDGET_CYCLES = 16_000;
const ATTRACT_LOOP_FRAMES = 4_400;
const game = gameFolder("defender");

function worstCycles(t, ...args) {
  const { report } = scandeckJson("run", ...args);
  t.diagnostic(JSON.stringify(report.worst_line));
  assert.deepEqual([report.errors, report.late_lines, report.late_sprites], [[], 0, 0]);
  assert.ok(report.worst_line.cycles <= BUDGET_CYCLES);
  return { cycles: report.worst_line.cycles, log: report.log };
}

it("defender's trace comes within 10% of the line budget, and never crosses it", (t) => {
  const { cycles } = worstCycles(t, game, "--trace", winningTrace("defender"));
  assert.ok(cycles >= 0.9 * BUDGET_CYCLES, `${cycles} cycles`);
});

it("defender's whole intro and attract mode stay within the budget", (t) => {
  worstCycles(t, game, "--frames", ATTRACT_LOOP_FRAMES);
});

it("defender's battle fits the budget with everything that it allows on one line", (t) => {
  const piledUp = overlay("defender", 'harness.test(require("pile_up"))');
  const { cycles, log } = worstCycles(t, piledUp, "--frames", 1_100);
  assert.equal(log.at(-1), "passed");
  assert.ok(cycles > 0.8 * BUDGET_CYCLES, `only ${cycles} cycles: the pile has come apart`);
});
