// `make test-package`: the two installs as a user does them. They compile SQLite where it has no
// download, and the second builds all of the last commit, so they are not part of `make test`.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { useBrowser } from "../browser/harness.mjs";
import {
  newProject,
  npm,
  pack,
  servesAndPlaysTheGallery,
  WITHOUT_TOOLCHAIN,
} from "./installed.mjs";

const browser = useBrowser();

test("npm install of a local git URL builds the package", async (t) => {
  const project = newProject();
  npm(["install", `git+${pathToFileURL(process.cwd())}`], project);
  await servesAndPlaysTheGallery(t, browser, project);
});

test("npm install of the tarball needs no Emscripten", async (t) => {
  const project = newProject();
  npm(["install", pack().tarball], project, WITHOUT_TOOLCHAIN);
  await servesAndPlaysTheGallery(t, browser, project);
});
