// What the tests of the window's panes share.
import { until } from "./harness.mjs";

/** For `prepare`: keeps what the page last copied, where every browser lets a test read it. */
export function watchClipboard(page) {
  return page.addInitScript(() => {
    addEventListener("copy", (event) => {
      window.copied = event.clipboardData.getData("text/plain");
    });
  });
}

export const copied = (sim) => sim.page.evaluate(() => window.copied);

export const seen = (sim, name) => until(() => sim.shows(name));

/** The number of the first line that starts in the code pane. */
export async function topLine(sim) {
  const { x, y } = await sim.find("code text");
  const items = await sim.items();
  const isInProfile = (item) =>
    items.some((other) => /spends/.test(other.control) && item.x < other.x + other.width);
  const isNumber = (item) =>
    item.y >= y && item.x >= x && /^\d+$/.test(item.text) && !isInProfile(item);
  return Number(items.find(isNumber).text);
}
