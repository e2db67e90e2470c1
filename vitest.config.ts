import { defineConfig } from "vitest/config";

const inBrowser = { testTimeout: 120_000, hookTimeout: 120_000, globalSetup: "test/browser/support/global-setup.js" };
const patient = { expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    // Tests also wait for timers, so there is work for more of them than there are cores.
    maxWorkers: 4,
    projects: [
      { test: { name: "rules", include: ["test/{rules,tools}/**/*.test.{js,ts}"], testTimeout: 60_000 } },
      { test: { name: "table", include: ["test/practice-table/**/*.test.js"], ...inBrowser, ...patient } },
      { test: { name: "browser", include: ["test/browser/**/*.test.{js,ts}"], ...inBrowser, ...patient } },
    ],
  },
});
