import { readFileSync } from "node:fs";
import path from "node:path";

import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { bundle } from "../../tools/release/bundle.ts";
import { PLAYER_LIMIT, playerSizeOf } from "./player-size.js";
import { REPOSITORY, temporaryProject } from "./project.js";

const read = (file) => readFileSync(path.join(REPOSITORY, file), "utf8");
const { version } = JSON.parse(read("module.json"));
const tagged = (tag) => ({
  GITHUB_REF_TYPE: "tag",
  GITHUB_REF_NAME: tag,
  GITHUB_SERVER_URL: "https://git.example",
  GITHUB_REPOSITORY: "owner/name",
});

function release(env) {
  const [zip, manifest] = bundle(REPOSITORY, temporaryProject({}), env);
  return { zip: path.basename(zip), files: unzipSync(readFileSync(zip)), manifest: readFileSync(manifest, "utf8") };
}

test("the zip holds only what Foundry loads, with the manifest at its root", () => {
  const { zip, files, manifest } = release({});
  expect(zip).toBe("chase-tracker.zip");
  expect(strFromU8(files["module.json"])).toBe(manifest);
  const loaded =
    /^(module\.json|LICENSE|dist\/(chase-tracker|gm-tools|core-[\w-]+)\.(js|css)|lang\/(tables\/)?[\w-]+\.json|assets\/.*\.svg|packs\/(terrains|routes|guides)\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log)))$/;
  expect(Object.keys(files).filter((file) => !loaded.test(file))).toEqual([]);
});

test("the zip holds every pack and the routes' pictures", () => {
  const packs = ["terrains", "routes", "guides"].map((name) => `packs/${name}/CURRENT`);
  expect(Object.keys(release({}).files)).toEqual(expect.arrayContaining([...packs, "assets/routes/city-1.svg"]));
});

test("a player's tab loads at most 200 kB gzipped, and the zip has the GM's tools besides", () => {
  const { files } = release({});
  expect(playerSizeOf(files)).toBeLessThanOrEqual(PLAYER_LIMIT);
  expect(Object.keys(files).filter((file) => file.endsWith(".js"))).toHaveLength(3);
});

test("without a tag, no address is made up", () => {
  expect(release({ ...tagged("main"), GITHUB_REF_TYPE: "branch" }).manifest).not.toMatch(/https?:/);
});

test("a tag fills in the repository's own addresses", () => {
  expect(JSON.parse(release(tagged(`v${version}`)).manifest)).toMatchObject({
    manifest: "https://git.example/owner/name/releases/latest/download/module.json",
    download: `https://git.example/owner/name/releases/download/v${version}/chase-tracker.zip`,
  });
});

test("a tag that is not the version fails", () => {
  expect(() => release(tagged("v99.0.0"))).toThrow("The tag v99.0.0 disagrees with the version");
});

test("the package and the changelog name the manifest's version", () => {
  expect(JSON.parse(read("package.json")).version).toBe(version);
  expect(read("CHANGELOG.md")).toContain(`\n## ${version}\n`);
});
