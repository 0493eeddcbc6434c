// A gallery game with its tests' Lua beside it. tests/games/<name>/ holds:
//
//   pilot.lua      returns a function that gives each frame's buttons, and nil after the ending
//   *_test.lua     each returns a table of tests, as `tests["a hit stuns the ship"] = function`
//   golden.json    the winning trace's score, and picture hashes along it
import { readdirSync, readFileSync } from "node:fs";
import { folderWith } from "../support/command.mjs";

export const gameFolder = (name) => `games/gallery/${name}`;
export const winningTrace = (name) => `${gameFolder(name)}/win.trace`;
export const goldenFile = (name) => `tests/games/${name}/golden.json`;

export function luaFilesOf(name) {
  const folder = `tests/games/${name}`;
  const files = readdirSync(folder).filter((file) => file.endsWith(".lua"));
  return Object.fromEntries(files.map((file) => [file, readFileSync(`${folder}/${file}`, "utf8")]));
}

export function overlay(name, main) {
  const files = {
    ...luaFilesOf(name),
    "harness.lua": readFileSync("tests/games/harness.lua"),
    "game_main.lua": readFileSync(`${gameFolder(name)}/main.lua`),
    "main.lua": `local harness = require("harness")\n${main}`,
  };
  return folderWith(files, gameFolder(name));
}
