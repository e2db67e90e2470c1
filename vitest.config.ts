import { defineConfig } from "vitest/config";

const inBrowser = { testTimeout: 120_000, hookTimeout: 120_000, globalSetup: "test/browser/support/global-setup.js" };
const patient = { expect: { poll: { timeout: 15_000 } } };

// Several tabs on a shared runner can miss a deadline. A fault fails twice, and the report names every retry.
const retry = process.env.CI ? 1 : 0;

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "rules", include: ["test/{rules,tools}/**/*.test.{js,ts}"], testTimeout: 60_000 } },
      { test: { name: "table", include: ["test/practice-table/**/*.test.js"], ...inBrowser, ...patient } },
      { test: { name: "browser", include: ["test/browser/**/*.test.{js,ts}"], retry, ...inBrowser, ...patient } },
    ],
  },
});
