// What the editor reads out of Lua.
import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, scandeckJson } from "../support/command.mjs";
import { filesOf, workshop } from "./modules.mjs";

const { codeTokensOf, openCall, outlineOf, ProjectIndex, STANDARD_LIBRARY } = workshop;

const OTHERS = {
  "hero.lua":
    "local M = { speed = 2 }\nlocal function own() end\nfunction M.jump(self, height) end\nreturn M",
  "rules.lua": "LIVES = 3\nreturn { win = function(score) end }",
  "types/stubs.lua": "UNREAD = 1",
};

/** As seen from the "|" in main.lua. */
function indexAt(source) {
  const here = {
    path: "main.lua",
    outline: outlineOf(source.replace("|", "")),
    position: source.indexOf("|"),
  };
  return new ProjectIndex(filesOf(OTHERS), here);
}

const names = (found) => found.map(({ name }) => name);

test("a local is seen in its block, and a global everywhere", () => {
  const index = indexAt(`
    local a <const>, b = 1, "local fake" -- local other
    do local gone end
    if a then local no elseif b then local nor else local yes
      for i, v in pairs{ key = 1 } do
        local function f(x, ...) repeat local r until r a = 2 total = 0 | end
      end
    end
    local later = [==[ ]] end ]==]`);
  assert.deepEqual(names(index.names()), ["x", "f", "v", "i", "yes", "b", "a", "total", "LIVES"]);
});

test("the innermost of two locals is the one found", () => {
  const source = "local x\nfunction f(x) return | end";
  assert.equal(indexAt(source).find("x").from, source.indexOf("x)"));
});

test("a module's fields come through any name that it is required as", () => {
  const index = indexAt(`local pip = require("hero") local rules = require "rules" |`);
  assert.deepEqual(names(index.fieldsOf("pip")), ["speed", "jump"]);
  assert.deepEqual(index.find("rules.win").parameters, ["score"]);
  for (const name of ["pip.jump", "passed.on:jump"]) {
    const { path, from, parameters } = index.find(name);
    assert.deepEqual(
      [path, from, parameters],
      ["hero.lua", OTHERS["hero.lua"].indexOf("jump"), ["self", "height"]],
    );
  }
  assert.equal(index.find("own"), undefined);
});

test("every start of a file can be read", () => {
  const source = `local function f(a) for i = 1, 2 do t = { [a] = 'x', b = "\\"" } end end end ) } --[[ x`;
  for (let end = "local function f".length; end <= source.length; end++) {
    assert.equal(outlineOf(source.slice(0, end)).definitions[0].name, "f", source.slice(0, end));
  }
});

test("the open call is found past inner calls, tables and strings", () => {
  const callAt = (source) => openCall(codeTokensOf(source));
  assert.deepEqual(callAt(`gfx.sprite(f(1, 2), "a, (", (x + t[1`), {
    name: "gfx.sprite",
    argument: 2,
  });
  assert.deepEqual(callAt("f(1, { 2, 3"), { name: "f", argument: 1 });
  assert.equal(callAt("f(1) x = "), undefined);
  assert.equal(callAt("f(function() local x"), undefined);
});

test("the standard library is the one that a game has", () => {
  const lua = `for name, value in pairs(_G) do
    if type(value) == "function" then print(name) end
  end
  for _, library in ipairs{ "coroutine", "math", "string", "table", "utf8" } do
    for name in pairs(_G[library]) do print(library .. "." .. name) end
  end`;
  const { log } = scandeckJson("run", folderWith({ "main.lua": lua }), "--frames", 0).report;
  assert.deepEqual([...STANDARD_LIBRARY.keys()].sort(), log.sort());
});
