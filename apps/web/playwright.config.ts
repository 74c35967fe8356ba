import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = 8765;
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build-web/test-results",
  reporter: "dot",
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // From a sub-path, by a server that sends no special header.
  use: { baseURL: `http://127.0.0.1:${port}/site/`, launchOptions: { executablePath } },
  webServer: {
    command: `python -m http.server --bind 127.0.0.1 --directory ../../build-web ${port}`,
    url: `http://127.0.0.1:${port}/site/`,
    stderr: "ignore",
  },
});
