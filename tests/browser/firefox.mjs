// The system's own Firefox, driven over WebDriver BiDi.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { firefox } from "playwright-core";
import { browserPath, firefoxPreferences } from "../support/browsers.mjs";

/** On Linux a headless Firefox has no WebGL, so it gets a display of its own. */
async function startDisplay() {
  const screen = ["-screen", "0", "2560x1440x24", "-nolisten", "tcp"];
  const server = spawn("Xvfb", ["-displayfd", "1", ...screen], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(server, "spawn");
  const [number] = await once(server.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}

export async function launchFirefox() {
  const display = process.platform === "linux" ? await startDisplay() : undefined;
  // Its proxy, where its calls home end.
  const deadEnd = createServer((socket) => socket.destroy()).unref();
  await once(deadEnd.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    display?.stop();
    deadEnd.close();
  };
  const browser = await firefox
    .launch({
      channel: "moz-firefox",
      executablePath: browserPath("firefox"),
      headless: !display,
      env: { ...process.env, ...(display && { DISPLAY: display.name, MOZ_ENABLE_WAYLAND: "0" }) },
      firefoxUserPrefs: {
        ...firefoxPreferences("127.0.0.1", deadEnd.address().port),
        "webgl.force-enabled": true,
      },
    })
    .catch((error) => {
      stop();
      throw error;
    });
  return browser.on("disconnected", stop);
}
