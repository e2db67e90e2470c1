import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const REPOSITORY = path.resolve(import.meta.dirname, "../..");

/** Writes files into a folder that lasts for one test. Anything but a string is written as JSON. */
export function temporaryProject(files = {}) {
  const root = mkdtempSync(path.join(tmpdir(), "chase-tracker-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return root;
}

export function runTool(name, root, args = []) {
  const tsx = createRequire(import.meta.url).resolve("tsx/cli");
  return spawnSync(process.execPath, [tsx, path.join(REPOSITORY, "tools", name), ...args], {
    cwd: root,
    encoding: "utf8",
  });
}
