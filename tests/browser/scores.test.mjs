// Offers and leaderboards on the real clock, with keys pressed in the order that fingers press them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GENEROUS, startLibrary } from "../server/library.mjs";
import { A, B, hold, START, scoring, taps, traceOf } from "../server/traces.mjs";
import { IN_FIREFOX, Simulator, until, useBrowser, useSite } from "./harness.mjs";
import { keepRealClock } from "./in-page.mjs";
import { ScoreElements } from "./scores.mjs";

/** A scores a point and START ends the run. SELECT wipes the run, and B is worth a great deal. */
const RUNS = `
local score = 0
function _update()
  local pressed = pad.pressed()
  if pressed & pad.SELECT ~= 0 then score = -100 end
  if pressed & pad.B ~= 0 then score = math.maxinteger - 1 end
  if pressed & pad.A ~= 0 then score = score + 1 sys.score(score) end
  if pressed & pad.START ~= 0 then sys.score(score, true) score = 0 end
end`;
const SMALL = { viewport: { width: 1000, height: 620 }, realClock: true };
const SURFACES = { window: "&window=1", "light player": "&window=0" };

const browser = useBrowser();
const site = useSite(async () => {
  const library = await startLibrary({ limits: GENEROUS });
  return { library, token: await library.operate("token", "ada"), close: () => library.stop() };
});

const publish = (project, lua = RUNS) =>
  site.library.publish(site.token, `ada/${project}`, { "main.lua": lua });
const table = async (game) => (await site.library.scores(game)).map((s) => `${s.name} ${s.score}`);
const addressOf = (project) => `${site.library.root}sim/?jeu=ada/${project}`;

class Visitor extends ScoreElements {
  constructor(sim) {
    super(sim.page);
    this.sim = sim;
  }

  async waitFrames(count) {
    const end = (await this.sim.framesPlayed()) + count;
    await until(async () => (await this.sim.framesPlayed()) >= end);
  }

  async tap(key, times = 1) {
    for (let i = 0; i < times; ++i) {
      await this.page.keyboard.press(key);
      await this.waitFrames(2);
    }
  }

  async finishRun(points) {
    await this.tap("Space", points);
    await this.page.keyboard.press("Enter");
    await this.appears(`Submit your score of ${points}?`);
  }

  /** With Shift as a key of its own, which the game has time to see. */
  async type(text) {
    const { keyboard } = this.page;
    for (const letter of text) {
      if (!/[A-Z?]/.test(letter)) {
        await keyboard.press(letter);
        continue;
      }
      await keyboard.down("Shift");
      await this.waitFrames(2);
      await keyboard.press(letter);
      await keyboard.up("Shift");
    }
  }

  async copyLink() {
    await this.page.evaluate(() =>
      addEventListener("copy", ({ clipboardData }) => {
        window.copied = clipboardData.getData("text/plain");
      }),
    );
    await this.click("Copy link");
    await this.appears("Copied");
    return this.page.evaluate(() => window.copied);
  }

  async submitAs(name) {
    await this.type(name);
    await this.page.keyboard.press("Enter");
    await this.appears("Verified.");
  }
}

const visit = async (t, project, options) =>
  new Visitor(await browser.open(t, addressOf(project), { ...SMALL, ...options }));

for (const [surface, query] of Object.entries(SURFACES)) {
  test(`in the ${surface}, a name typed without a click reaches no shortcut or button`, async (t) => {
    const project = `typing-${query.at(-1)}`;
    const game = await publish(project);
    const ada = await visit(t, project + query);
    await ada.finishRun(1);
    await ada.submitAs("J. Smith, p?");
    await ada.waitFrames(1);

    // The game has its keys back, was never stepped, and saw no SELECT.
    await ada.finishRun(2);
    assert.ok(!(await ada.says("Verified")), "that was the earlier run");
    await ada.submitAs("Zoe");
    assert.deepEqual(await table(game), ["Zoe 2", "J. Smith, p? 1"]);
  });
}

test("a name may begin with a small letter that is a button of the game", async (t) => {
  await publish("letter");
  const ada = await visit(t, "letter&window=0");
  await ada.finishRun(1);
  // The page goes by the events' times, which a busy machine would stretch.
  const setTime = (ms) =>
    ada.page.evaluate((value) => {
      Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { value, configurable: true });
    }, ms);
  await setTime(1e9);
  await ada.type("zoe");
  assert.equal(await ada.nameField.inputValue(), "zoe");
});

test("a player who plays on keeps the game's keys, and then the shortcuts", async (t) => {
  await publish("onward");
  const ada = await visit(t, "onward");
  await ada.finishRun(1);
  await ada.tap("Shift");
  await ada.tap("KeyZ"); // to -99, if the game had both
  await ada.page.keyboard.down("ArrowLeft");
  await ada.appears("Only a run above 1 counts until you restart.");
  await ada.page.keyboard.up("ArrowLeft");
  await ada.page.keyboard.press("p");
  await until(async () => (await ada.sim.status()).includes("Paused"));
  await ada.sim.click("Scores tab");
  await ada.appears("Submit your score of 1?");
  assert.equal(await ada.nameField.inputValue(), "");
});

test("a stray letter does not take the keys from a player who is steering", async (t) => {
  await publish("stray");
  const sim = await browser.open(t, addressOf("stray"));
  const { nameField } = new ScoreElements(sim.page);
  const hasFocus = () => nameField.evaluate((field) => field === document.activeElement);
  await sim.press("Enter");
  await sim.keyboard.down("ArrowLeft");
  await sim.keyboard.press("c");
  await sim.keyboard.up("ArrowLeft");
  assert.ok(!(await hasFocus()));
  await sim.keyboard.press("c");
  assert.ok(await hasFocus());
  await sim.keyboard.press("ArrowUp");
  assert.ok(!(await hasFocus()));
});

test("an offer that cannot be stored says so, and can be sent", async (t) => {
  await publish("blocked");
  const blockStorage = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const ada = await visit(t, "blocked&window=0", {
    prepare: (page) => page.addInitScript(blockStorage),
  });
  await ada.finishRun(1);
  await ada.appears("This browser cannot keep it once you leave.");
  await ada.submitAs("Ada");
});

test("a run is kept over a step, another game, a reload and a new version", async (t) => {
  const game = await publish("kept");
  await publish("elsewhere");
  const ada = await visit(t, "kept");
  await ada.finishRun(2);
  await ada.type("Ad");
  await ada.page.keyboard.press("Escape");
  await ada.page.keyboard.press(".");
  await until(async () => (await ada.sim.status()).includes("Paused"));

  await ada.page.goto(addressOf("elsewhere"));
  await ada.sim.loaded();
  assert.ok(!(await ada.says("Submit")));
  await ada.sim.click("Scores tab");
  await ada.appears("Unsent scores of other games");

  await ada.page.goto(addressOf("kept"));
  await ada.appears("Submit your score of 2?");
  assert.equal(await ada.nameField.inputValue(), "Ad");

  const next = await publish("kept", `${RUNS} -- changed`);
  await ada.page.reload();
  await ada.sim.loaded();
  await ada.sim.click("Scores tab");
  await ada.appears("Version 1 ·");
  await ada.click("Submit");
  await ada.appears("Verified. You are number 1.");
  assert.deepEqual([await table(game), await table(next)], [["Ad 2"], []]);
  const stored = await ada.page.evaluate(() => Object.keys(localStorage).join());
  assert.doesNotMatch(stored, /scandeck run/);
});

test("two tabs have the same offers, and one that is discarded goes from both", async (t) => {
  await publish("tabs");
  const ada = await visit(t, "tabs");
  await ada.finishRun(1);
  await ada.sim.click("Scores tab");

  const page = await ada.page.context().newPage();
  await page.addInitScript(keepRealClock);
  await page.goto(addressOf("tabs"));
  const second = new Visitor(new Simulator(page));
  await second.appears("Submit your score of 1?");
  await second.click("Discard");
  await second.finishRun(2);
  await ada.appears("Submit your score of 2?");
  assert.ok(!(await ada.says("score of 1")));
});

test("a refused run blocks no lower one, and keeps its own name", async (t) => {
  const game = await publish("turns");
  const ada = await visit(t, "turns");
  await ada.finishRun(3);
  await ada.nameField.fill("Ada\u202e");
  await ada.click("Submit");
  await ada.appears("A player's name is 1 to 24 printable characters.");
  await ada.nameField.fill("Ada");
  await ada.click("Not now");

  await ada.sim.click("Scores tab");
  await ada.click("Restart");
  await ada.finishRun(1);
  await ada.submitAs("Bob");
  assert.deepEqual(await table(game), ["Bob 1"]);
  await ada.click(ada.button("Submit", ada.offerOf(3)));
  await until(async () => (await ada.rows()).length === 2);
  assert.deepEqual(await table(game), ["Ada 3", "Bob 1"]);
});

test("a hung submission is cancelled, and sent again", async (t) => {
  const game = await publish("hung");
  const ada = await visit(t, "hung&window=0");
  await ada.finishRun(1);
  await ada.page.route(/scores\?name=/, () => {}, { times: 1 });
  await ada.type("Ada");
  const sent = ada.page.waitForRequest(/scores\?name=/);
  await ada.page.keyboard.press("Enter");
  await sent;
  await ada.click("Cancel");
  await ada.appears("Cancelled. You can submit it again.");
  await ada.click("Submit");
  await ada.appears("Verified.");
  assert.deepEqual(await table(game), ["Ada 1"]);
});

test("the field stops at its limit, and takes any script through an input method", async (t) => {
  const game = await publish("names");
  const ada = await visit(t, "names&window=0");
  await ada.finishRun(1);
  await ada.nameField.fill("𠮷".repeat(30));
  assert.equal(await ada.nameField.inputValue(), "𠮷".repeat(24));
  await ada.page.keyboard.press("Home");
  await ada.type("a");
  assert.equal(await ada.nameField.inputValue(), "𠮷".repeat(24));

  await ada.nameField.fill("田中");
  await ada.nameField.evaluate((field) => {
    const asSafariSendsIt = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
    field.dispatchEvent(Object.defineProperty(asSafariSendsIt, "keyCode", { value: 229 }));
  });
  await ada.nameField.fill("田中太郎");
  await ada.page.keyboard.press("Enter");
  await ada.appears("Verified.");
  assert.ok(await ada.says("田中太郎"));
  assert.deepEqual(await table(game), ["田中太郎 1"]);
});

test("a row past the best 100 is shown, and its link names its player", async (t) => {
  const game = await publish("crowd");
  for (let points = 2; points <= 102; ++points) {
    await site.library.submit(game, scoring(game, points), `P${points}`);
  }
  const ada = await visit(t, "crowd");
  await ada.finishRun(1);
  await ada.submitAs("Last");
  await until(async () => (await ada.rows()).length === 101);
  assert.match((await ada.rows()).at(-1), /^102 Last 1 /);

  await ada.page.goto(await ada.copyLink());
  await ada.appears("Watching Last: 1, number 102.");
  await until(async () => /^102 Last 1 /.test((await ada.rows()).at(-1)));
});

test("a replay starts at the run that scored", async (t) => {
  const game = await publish("replay");
  const run = (points) => [...taps(points), START, ...hold(0, 100)];
  const earlier = [...run(2), ...run(1), ...hold(0, 1000)];
  const trace = traceOf(game, [...earlier, ...run(3)], 3);
  const { body } = await site.library.submit(game, trace, "Eve");
  const sim = await browser.open(t, `${addressOf("replay")}&replay=${body.id}`);
  await until(() =>
    sim
      .frames(1)
      .then(() => sim.framesPlayed())
      .then((frames) => frames > 1000),
  );
  await sim.frames(1);
  const frames = await sim.framesPlayed();
  assert.ok(frames > earlier.length - 60 && frames < earlier.length, `${frames}`);
  await new ScoreElements(sim.page).appears("Watching Eve: 3, number 1.");
});

const NARROW = { viewport: { width: 320, height: 664 }, hasTouch: !IN_FIREFOX };

test("on a phone every target fits and is 44 pixels, and the link is copied", async (t) => {
  const game = await publish("phone");
  await site.library.submit(game, scoring(game, 5), "W".repeat(24));
  const ada = await visit(t, "phone&window=0", NARROW);
  const misfits = async () => {
    const boxes = await ada.shown
      .locator("button:visible, input:visible")
      .evaluateAll((targets) => targets.map((target) => target.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length >= 4);
    return boxes.filter(
      (box) => Math.min(box.width, box.height) < 44 || box.left < 0 || box.right > 320,
    );
  };
  await ada.finishRun(1);
  assert.deepEqual(await misfits(), []);
  await ada.click(ada.button("Scores", ada.page));
  await ada.appears("WWW");
  assert.deepEqual(await misfits(), []);

  await ada.nameField.fill("Ada");
  await ada.click("Submit");
  await ada.appears("Verified. You are number 2.");
  assert.match(await ada.copyLink(), /\/sim\/\?jeu=ada\/phone&replay=\d+$/);
});

test("on a phone the game's page breaks nothing in its table but a name", async (t) => {
  const game = await publish("narrow");
  await site.library.submit(game, traceOf(game, [B | A], 2n ** 63n - 1n), "W".repeat(24));
  const address = `${site.library.root}games/ada/narrow/`;
  const { page } = await browser.open(t, address, { ...NARROW, wait: false });
  const broken = await page.locator("#scores :is(th, td:not(:has(bdi)))").evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      const tops = [...range.getClientRects()].map(({ top }) => Math.round(top));
      return new Set(tops).size > 1 ? [cell.textContent] : [];
    }),
  );
  assert.deepEqual(broken, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
