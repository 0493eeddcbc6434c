// Signing up, in and out in the workshop, under a URL prefix.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD, Visitor } from "../server/visitors.mjs";
import {
  authorWithDraft,
  dialogButton,
  fillIn,
  openMachine,
  showsStatus,
  signIn,
  startHost,
  startLine,
  storedRows,
  wake,
} from "./account-site.mjs";
import { until, useBrowser } from "./harness.mjs";
import { openProject, openWorkshop, zipOf } from "./workshop-page.mjs";

const browser = useBrowser();
const FILES = { "main.lua": "-- main\n" };
const NEW_PASSWORD = "seven crooked herons";

test("the first link signs up by keyboard, and the recovery code lets its owner back in", async (t) => {
  const host = await startHost(t, { args: [] });
  const line = await startLine(t, host);
  const shop = await openWorkshop(t, browser, line, /#invite=\S+/.exec(host.library.greeting)[0]);
  await shop.page.getByLabel("Name", { exact: true }).waitFor();
  assert.equal(shop.page.url(), `${line.root}workshop/`);
  await shop.keyboard.type("Ada");
  await shop.keyboard.press("Tab");
  await shop.keyboard.type("password1234\n");
  await shop.sees("too easy to guess");
  await fillIn(shop, { Password: PASSWORD });
  const code = await shop.page.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await shop.button("I have kept it").click();
  const [cookie] = await shop.page.context().cookies();
  assert.deepEqual([cookie.path, cookie.httpOnly], ["/arcade/api", true]);

  await shop.choose("Account: ada", "Sign out");
  await shop.button("Sign in").click();
  await shop.button("I forgot my password").click();
  await fillIn(shop, { Name: "ada", "Recovery code": code, "New password": NEW_PASSWORD });
  await shop.button("I have kept it").click();

  await shop.choose("Account: ada", "Account…");
  await shop.sees("of 256 MiB");
  await shop.button("Make a token").click();
  await fillIn(shop, { "Current password": NEW_PASSWORD });
  const token = await shop.page.getByRole("textbox", { name: "Token" }).inputValue();
  const headers = { authorization: `Bearer ${token}` };
  assert.equal((await host.library.ask("api/author", { headers })).body.author, "ada");
});

test("an author claims their name with their token, and changes the password", async (t) => {
  const host = await startHost(t, { args: [] });
  const token = await host.library.operate("token", "ada");
  const shop = await openWorkshop(t, browser, await startLine(t, host));
  for (const name of ["Sign in", "Make an account", "I have an author's token"]) {
    await shop.button(name).click();
  }
  await fillIn(shop, { Name: "ada", Token: token, Password: PASSWORD });
  await shop.button("I have kept it").click();
  await shop.choose("Account: ada", "Account…");
  await shop.button("Change password").click();
  await fillIn(shop, { "Current password": PASSWORD, "New password": NEW_PASSWORD });
  await shop.button("Done").click();
  await shop.page.reload();
  await shop.choose("Account: ada", "Account…");
  await shop.button("Withdraw token").waitFor();
  assert.equal((await new Visitor(host.library).signIn("ada", NEW_PASSWORD)).status, 200);
});

test("signing in offers the browser's projects, and signing out leaves only those declined", async (t) => {
  const host = await startHost(t);
  const [line, ada] = [await startLine(t, host), await Visitor.signedUp(host.library, "ada")];
  const shop = await openProject(t, browser, line, FILES);
  const add = async (name) => {
    await shop.page.getByRole("link", { name: /^Workshop/ }).click();
    await shop.button("New project").waitFor();
    await shop.drop({ [`${name}.zip`]: zipOf(FILES) });
    await shop.button(`Project: ${name}`).waitFor();
  };
  await add("Somebody else's");
  await signIn(shop, "ada");
  await shop.page.getByRole("checkbox", { name: "Somebody else's" }).uncheck();
  await shop.button("Bring them along").click();
  await showsStatus(shop, "Not in your account");
  await add("Made later");
  await showsStatus(shop);
  const { drafts } = await ada.get("api/drafts");
  const names = drafts.map(async ({ id }) => (await ada.get(`api/drafts/${id}`)).content.name);
  assert.deepEqual((await Promise.all(names)).sort(), ["Made later", "Test game"]);

  const second = await shop.secondTab();
  await second.choose("Account: ada", "Sign out");
  for (const tab of [shop, second]) {
    await tab.page.getByRole("link", { name: "Somebody else's" }).waitFor();
    await tab.button("Sign in").waitFor();
    assert.equal(await tab.page.getByText(/Made later|Test game/).count(), 0);
  }
});

test("a session that ends in mid-edit loses nothing, and signing out warns of unsent work", async (t) => {
  const host = await startHost(t);
  const { ada, id, onServer } = await authorWithDraft(host, FILES);
  const shop = await openMachine(t, browser, host);
  await ada().ask("POST", "api/password", { password: PASSWORD, newPassword: NEW_PASSWORD });
  await shop.paste("-- after the end\n");
  await showsStatus(shop, "Signed out: not on the server");
  await shop.page.reload();
  await shop.choose("Account: ada (session ended)", "Sign out");
  await shop.sees("Only this browser has the latest changes to 1 project");
  await shop.button("Not now").click();

  await shop.choose(/^Server: /, "Sign in as ada");
  await fillIn(shop, { Password: NEW_PASSWORD });
  await showsStatus(shop);
  assert.deepEqual(await onServer(), { "main.lua": "-- main\n-- after the end\n" });
  await shop.button("History").click();
  await shop.button("Keep one now…").click();
  await fillIn(shop, { Name: "It worked" });
  await shop.sees("It worked");
  await shop.choose("Account: ada", "Sign out");
  await shop.button("Sign in").waitFor();
  assert.equal(await storedRows(shop), 0);
  const { checkpoints } = await ada().get(`api/drafts/${id}/history`);
  assert.ok(
    checkpoints.some(({ label }) => label === "It worked"),
    "it outlives the sign-out",
  );
});

test("a full account says so, and a deleted one leaves its projects to the browser", async (t) => {
  const host = await startHost(t, { limits: { "draft-bytes-per-account": 20_000 } });
  await authorWithDraft(host, FILES);
  const shop = await openMachine(t, browser, host);
  await shop.paste(`-- ${"long ".repeat(4000)}\n`);
  await showsStatus(shop, "Not on the server");
  await shop.choose(/^Server: /, "Why…");
  await shop.sees("would pass the 20,000 bytes");
  await dialogButton(shop, "Cancel").click();

  await shop.choose("Account: ada", "Account…");
  await shop.button("Delete account").click();
  await fillIn(shop, { Password: PASSWORD });
  await shop.page.getByRole("link", { name: "Draft" }).click();
  await shop.button("Sign in").waitFor();
  assert.equal((await shop.download())["main.lua"].length, 20_012);
  assert.equal((await new Visitor(host.library).signIn("ada")).status, 403);
});

test("Publish refuses a secret and a broken game, and another machine restores what it published", async (t) => {
  const host = await startHost(t);
  const { ada, id, onServer } = await authorWithDraft(host, FILES);
  const shop = await openMachine(t, browser, host);
  async function publish(text, outcome) {
    await shop.replaceText(text);
    await shop.button("Publish").click();
    await shop.sees("Becomes public: 1 file");
    if (await dialogButton(shop, "Publish").isEnabled()) await shop.keyboard.press("Enter");
    await shop.page.locator("dialog").getByText(outcome).waitFor();
    await shop.keyboard.press("Escape");
  }
  await publish(`-- scandeck_${"0".repeat(64)}`, "main.lua: this file holds a library's token");
  await publish("\nif", "main.lua:2:");
  assert.equal(await host.library.listed("ada/draft"), undefined);
  await publish("-- good", "Published as version 1");

  const { revision: base } = await ada().get(`api/drafts/${id}`);
  await ada().save(id, { "main.lua": "-- worse" }, { base });
  const other = await openMachine(t, browser, host);
  await other.choose(/^Server: /, "History on the server…");
  const option = other.page.locator("option", { hasText: "Published as version 1" });
  await other.page.locator("dialog select").selectOption(await option.getAttribute("value"));
  await other.page.locator("dialog .diff", { hasText: "good" }).waitFor();
  await dialogButton(other, "Restore").click();
  await other.shows("-- good");
  await until(async () => (await onServer())["main.lua"] === "-- good");

  await other.button("Unpublish").click();
  await dialogButton(other, "Unpublish").click();
  await other.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await host.library.listed("ada/draft"), undefined);
  await wake(shop);
  await shop.button("Unpublish").waitFor({ state: "detached" });
});
