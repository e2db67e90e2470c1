import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openTable } from "../browser/support/table.js";

/** A table whose only module, "floor", has a socket and no code. */
export function openBareTable() {
  const moduleDir = mkdtempSync(path.join(tmpdir(), "chase-tracker-floor-"));
  process.once("exit", () => rmSync(moduleDir, { recursive: true }));
  const manifest = {
    id: "floor",
    title: "Floor",
    description: "A bare relay",
    version: "1",
    compatibility: { minimum: "13" },
    socket: true,
  };
  writeFileSync(path.join(moduleDir, "module.json"), JSON.stringify(manifest));
  return openTable({ moduleDir });
}
