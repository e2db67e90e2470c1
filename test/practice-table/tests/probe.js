import { copyFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll } from "vitest";

/** Builds a module out of probe-entry.js, in a folder that lasts as long as the calling test file. */
export async function buildProbe() {
  const moduleDir = await mkdtemp(path.join(tmpdir(), "practice-probe-"));
  afterAll(() => rm(moduleDir, { recursive: true }));

  const entry = fileURLToPath(new URL("probe-entry.js", import.meta.url));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { outDir: moduleDir, lib: { entry, formats: ["es"], fileName: () => "probe.js" } },
  });
  const manifest = {
    id: "chase-tracker",
    title: "Probe",
    description: "Probe",
    version: "1",
    esmodules: ["probe.js"],
    languages: [{ lang: "en", name: "English", path: "en.json" }],
  };
  await copyFile(new URL("../../../lang/en.json", import.meta.url), path.join(moduleDir, "en.json"));
  await writeFile(path.join(moduleDir, "module.json"), JSON.stringify(manifest));
  return moduleDir;
}
