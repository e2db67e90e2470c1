import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { REPOSITORY, temporaryProject } from "./project.js";

test(
  "the script is minified, keeps class names, and loads the rest from a file of its own",
  { timeout: 60_000 },
  async () => {
    const root = temporaryProject({
      "src/tracker.ts": "export class Setup {}",
      "src/main.ts": `
      import { Setup as First } from "./tracker";
      class Tracker { static self = () => Tracker; }
      export const names = [First, Tracker].map((longParameterName) => longParameterName.name);
      export const load = () => import("./gm-tools");`,
      "src/gm-tools.ts": `import { Setup } from "./tracker"; export const made = new Setup();`,
    });
    await build({ root, configFile: path.join(REPOSITORY, "vite.config.ts"), logLevel: "silent" });

    const files = readdirSync(path.join(root, "dist"));
    expect(files).toEqual(["chase-tracker.js", expect.stringMatching(/^core-/), "gm-tools.js"]);
    const scripts = files.map((file) => readFileSync(path.join(root, "dist", file), "utf8")).join();
    expect(scripts).not.toMatch(/longParameterName|chase-tracker\.js/);
    const { names, load } = await import(pathToFileURL(path.join(root, "dist", files[0])));
    expect([...names, (await load()).made.constructor.name]).toEqual(["Setup", "Tracker", "Setup"]);
  },
);
