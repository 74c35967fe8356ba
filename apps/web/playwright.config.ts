import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { SCHOOL } from "./tests/server.ts";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build-web/test-results",
  reporter: "dot",
  workers: 2,
  // A busy machine can upset a browser. A test that needed its second try is still listed as flaky.
  retries: process.env.CI ? 1 : 0,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath, args: [`--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`] },
  },
});
