import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { REPOSITORY, temporaryProject } from "./project.js";

test("the script builds to one minified file that keeps class names", { timeout: 60_000 }, async () => {
  const root = temporaryProject({
    "src/tracker.ts": "export class Setup {}",
    "src/main.ts": `
      import { Setup as First } from "./tracker";
      class Tracker { static self = () => Tracker; }
      export const names = [First, Tracker].map((longParameterName) => longParameterName.name);`,
  });
  await build({ root, configFile: path.join(REPOSITORY, "vite.config.ts"), logLevel: "silent" });

  expect(readdirSync(path.join(root, "dist"))).toEqual(["chase-tracker.js"]);
  const script = readFileSync(path.join(root, "dist/chase-tracker.js"), "utf8");
  expect(script).not.toContain("longParameterName");
  const { names } = await import(`data:text/javascript;base64,${btoa(script)}`);
  expect(names).toEqual(["Setup", "Tracker"]);
});
