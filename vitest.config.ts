import { defineConfig } from "vitest/config";

const inBrowser = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 } },
  globalSetup: "test/browser/support/global-setup.js",
  setupFiles: "test/browser/support/after-each-file.js",
};

export default defineConfig({
  test: {
    // Tests also wait for timers, so there is work for more of them than there are cores.
    maxWorkers: 4,
    // Without isolation a worker keeps its imports and its browser from one file to the next.
    projects: [
      { test: { name: "rules", include: ["test/{rules,tools}/**/*.test.js"], testTimeout: 60_000, isolate: false } },
      {
        test: {
          name: "presenters",
          include: ["test/presenters/**/*.test.js"],
          setupFiles: "test/presenters/support/world.js",
          testTimeout: 60_000,
          isolate: false,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/{browser,practice-table}/**/*.test.js"],
          ...inBrowser,
          isolate: false,
        },
      },
    ],
  },
});
