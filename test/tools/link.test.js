import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { runTool, temporaryProject } from "./project.js";

const foundry = (files = {}) => temporaryProject({ "Data/worlds/README.txt": "", "Config/options.json": {}, ...files });

function link(...args) {
  const checkout = temporaryProject({ "module.json": {} });
  return { checkout, ...runTool("link.ts", checkout, args) };
}

test("the checkout is linked into the Data folder, and linking again is harmless", () => {
  const data = path.join(foundry(), "Data");
  const { checkout, status } = link(data);
  expect(status).toBe(0);
  expect(realpathSync(path.join(data, "modules/chase-tracker"))).toBe(realpathSync(checkout));
  expect(runTool("link.ts", checkout, [data]).status).toBe(0);
});

test.each([
  ["no folder", () => [], "Name Foundry's Data folder"],
  ["an unquoted path with a space", (root) => [root, "Data"], "in quotes"],
  ["a missing folder", (root) => [path.join(root, "Dta")], "does not exist"],
  ["a file", (root) => [path.join(root, "Config/options.json")], "is a file"],
  ["the folder above Data", (root) => [root], "Did you mean"],
  ["a folder inside Data", (root) => [path.join(root, "Data/worlds")], "Did you mean"],
  ["some other folder", (root) => [path.join(root, "Config")], "is not Foundry's Data folder"],
])("%s is named", (_, argsFor, cause) => {
  const root = foundry();
  expect(link(...argsFor(root))).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(existsSync(path.join(root, "Data/modules"))).toBe(false);
});

test("an installed copy is left alone", () => {
  const root = foundry({ "Data/modules/chase-tracker/installed.txt": "" });
  expect(link(path.join(root, "Data"))).toMatchObject({ status: 1, stderr: expect.stringContaining("already holds") });
  expect(existsSync(path.join(root, "Data/modules/chase-tracker/installed.txt"))).toBe(true);
});
