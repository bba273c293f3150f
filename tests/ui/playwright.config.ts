import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

// Workers load this file again, and inherit what the first load settled.
process.env.UI_SETUP ??= execFileSync(
  "python",
  [join(__dirname, "settings.py"), mkdtempSync(join(tmpdir(), "galata-"))],
  {
    encoding: "utf8",
  },
);
const { port, env, executablePath, args } = JSON.parse(process.env.UI_SETUP);
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  outputDir: "../../test-results",
  use: {
    baseURL,
    viewport: { width: 1200, height: 900 },
    launchOptions: { executablePath: executablePath ?? undefined, args },
  },
  webServer: {
    command: `python -m jupyterlab --config="${join(__dirname, "jupyter_config.py")}"`,
    url: `${baseURL}/api`,
    env: { ...env, UI_PORT: String(port) },
    stderr: "ignore",
    timeout: 120_000,
  },
});
