import path from "node:path";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, test, vi } from "vitest";
import config from "../../eslint.config.js";
import { REPOSITORY, temporaryProject } from "./project.js";

vi.setConfig({ testTimeout: 60_000 });

// Loading Foundry's typings takes many seconds, and the bans need no types.
const untyped = new ESLint({
  cwd: REPOSITORY,
  overrideConfigFile: true,
  overrideConfig: [...config, tseslint.configs.disableTypeChecked],
});

async function brokenRules(filePath, code, eslint = untyped) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe("Foundry's API", () => {
  test.each([
    ["mergeObject({}, {})", "no-restricted-globals"],
    ['renderTemplate("card.hbs")', "no-restricted-globals"],
    ["new Dialog()", "no-restricted-globals"],
    ["globalThis.deepClone({})", "no-restricted-properties"],
    ["new foundry.appv1.api.Dialog()", "no-restricted-properties"],
    ["use(CONST.CHAT_MESSAGE_TYPES)", "no-restricted-properties"],
    ["crypto.randomUUID()", "no-restricted-properties"],
    ["use(navigator.clipboard)", "no-restricted-properties"],
    ["use(CONST.CHAT_MESSAGE_STYLES.ROLL)", "no-restricted-syntax"],
    ['Hooks.on("renderChatMessage", use)', "no-restricted-syntax"],
    ["use({ button: true, onClick: use })", "no-restricted-syntax"],
    ["scene.update({ [`flags.chase-tracker.-=${id}`]: null })", "no-restricted-syntax"],
  ])("%s is refused everywhere", async (code, rule) => {
    for (const file of ["src/ui/a.ts", "src/foundry/compat.ts"]) expect(await brokenRules(file, code)).toEqual([rule]);
  });

  test.each([
    "ChatMessage.applyRollMode(data, mode)",
    'game.settings.get("core", "rollMode")',
    "roll.toMessage({}, { rollMode })",
  ])("%s is kept to the file of version differences", async (code) => {
    expect(await brokenRules("src/foundry/chat.ts", code)).toEqual(["no-restricted-syntax"]);
    expect(await brokenRules("src/foundry/compat.ts", code)).toEqual([]);
  });

  test("the current names pass", async () => {
    const code = 'foundry.utils.mergeObject({}, {}); Hooks.on("renderChatMessageHTML", use);';
    expect(await brokenRules("src/ui/a.ts", code)).toEqual([]);
  });

  test("anything that its typings mark as deprecated is refused", async () => {
    const code = "/** @deprecated */\ndeclare function old(): void;\nold();";
    const root = temporaryProject({
      "src/a.ts": code,
      "tsconfig.json": { compilerOptions: { strict: true, lib: ["ES5"], types: [] } },
    });
    const here = { languageOptions: { parserOptions: { tsconfigRootDir: root } } };
    const typed = new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: [...config, here] });
    expect(await brokenRules(path.join(root, "src/a.ts"), code, typed)).toEqual(["@typescript-eslint/no-deprecated"]);
  });
});

describe("the rules stay pure", () => {
  test.each([
    ["export const user = game.user", "no-undef"],
    ["export type Runner = Actor", "no-undef"],
    ["export const body = document.body", "no-undef"],
    ["export type Row = HTMLElement", "no-undef"],
    ["export const now = Date.now()", "no-restricted-globals"],
    ["export const user = globalThis.game", "no-restricted-globals"],
    ["export const roll = Math.random()", "no-restricted-properties"],
    ["export const { random } = Math", "no-restricted-properties"],
  ])("%s is refused", async (code, rule) => {
    expect(await brokenRules("src/rules/clock/a.ts", code)).toEqual([rule]);
  });

  test("the language's own globals pass", async () => {
    const code = "export const seen: ReadonlyMap<string, Partial<Error>> = structuredClone(new Map([[Math.PI]]))";
    expect(await brokenRules("src/rules/clock/a.ts", code)).toEqual([]);
  });
});

describe("imports", () => {
  test.each([
    ["src/foundry/a.ts", 'import "../ui/window"'],
    ["src/foundry/a.ts", 'export * from "../rules/../ui/window"'],
    ["src/foundry/a.ts", 'await import("../ui/window")'],
    ["src/systems/a.ts", 'import "../ui/window"'],
    ["src/systems/a.ts", 'export type Store = import("../foundry/store").Store'],
    ["src/ui/a.ts", 'import "../main"'],
    ["src/ui/a.ts", 'import "../../test/practice-table/world"'],
    ["src/rules/clock/a.ts", 'export { store } from "../../foundry/store"'],
    ["src/rules/a.ts", 'import "node:fs"'],
    ["src/rules/a.ts", 'import en from "../../lang/en.json"; export const texts = en'],
  ])("%s may not %s", async (file, code) => {
    expect(await brokenRules(file, code)).toEqual(["local/import-direction"]);
  });

  test.each([
    ["src/main.ts", 'import "./ui/window"'],
    ["src/ui/a.ts", 'import "../foundry/store"; import "../systems/generic"; import "../rules/log"'],
    ["src/rules/clock/a.ts", 'import "../dice/osr"; import "valibot"'],
    ["src/rules/a.ts", 'import type en from "../../lang/en.json"; export type Texts = typeof en'],
  ])("%s may %s", async (file, code) => {
    expect(await brokenRules(file, code)).toEqual([]);
  });
});

describe.each(["src/ui/a.ts", "tools/a.ts"])("types in %s", (file) => {
  const ANY = "export type Loose = any";
  const SUPPRESSION = "// eslint-disable-next-line @typescript-eslint/no-explicit-any";

  test.each([
    ["export function one() { return 1 }", "@typescript-eslint/explicit-function-return-type"],
    [ANY, "@typescript-eslint/no-explicit-any"],
    [`${SUPPRESSION}\n${ANY}`, "local/suppression-reason"],
    ["// @ts-expect-error\nuse()", "@typescript-eslint/ban-ts-comment"],
  ])("%j is refused", async (code, rule) => {
    expect(await brokenRules(file, code)).toEqual([rule]);
  });

  test("a suppression with a reason passes", async () => {
    expect(await brokenRules(file, `${SUPPRESSION} -- the typings demand it\n${ANY}`)).toEqual([]);
  });
});
