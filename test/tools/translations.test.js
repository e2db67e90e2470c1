import { describe, expect, test } from "vitest";
import { checkTranslations } from "../../tools/translations/check";
import { scanTemplate } from "../../tools/translations/template";
import { runTool, temporaryProject } from "./project.js";

const TEXTS = {
  title: "Chase",
  band: { poor: "Poor", good: "Good" },
  metres: { one: "{count} metre", other: "{count} metres" },
};

// Like the module's own helpers, these take every key. That must not count as using any.
const HELPERS = `
  type Key = "title" | "band.poor" | "band.good" | "metres.one" | "metres.other";
  const t = (key: Key) => \`CHASE_TRACKER.\${key}\`;
  const plural = (key: "metres", form: "one" | "few" | "other") => \`CHASE_TRACKER.\${key}.\${form}\`;
`;

function project({ source = "", template = "", language = { CHASE_TRACKER: TEXTS } }) {
  return temporaryProject({
    "tsconfig.json": { compilerOptions: { strict: true, lib: ["ES5"], types: [] }, include: ["src"] },
    "lang/en.json": language,
    "src/helpers.ts": HELPERS,
    "src/main.ts": source,
    "templates/cards/card.hbs": template,
  });
}

const matching = (files, pattern) =>
  checkTranslations(project(files)).flatMap((line) => line.match(pattern)?.[1] ?? []);
const missing = (files) => matching(files, /CHASE_TRACKER\.(.*) is missing$/);

function used(files) {
  const unused = matching(files, /CHASE_TRACKER\.(.*) is unused$/);
  return ["title", "band.poor", "band.good", "metres.one", "metres.other"].filter((key) => !unused.includes(key));
}

describe("a key counts as used", () => {
  test.each([
    [`t("band.poor")`, ["band.poor"]],
    [`t("title")`, ["title"]],
    [`const name = "CHASE_TRACKER.title"`, ["title"]],
    [`const labels: Record<string, Key> = { best: "band.good" }`, ["band.good"]],
    [`plural("metres", "one")`, ["metres.one", "metres.other"]],
    ['(band: "poor" | "good") => t(`band.${band}`)', ["band.poor", "band.good"]],
    ['(band: "poor" | "good") => band !== "good" && t(`band.${band}`)', ["band.poor"]],
    ['<Band extends "good">(band: Band) => t(`band.${band}`)', ["band.good"]],
  ])("in %s", (source, keys) => expect(used({ source })).toEqual(keys));

  test.each([
    `{{localize "CHASE_TRACKER.title"}}`,
    `{{#if open}}{{else}}{{> card label=(localize "CHASE_TRACKER.title")}}{{/if}}`,
    `<a data-tooltip="CHASE_TRACKER.title"></a>`,
  ])("in %s", (template) => expect(used({ template })).toEqual(["title"]));
});

describe("no key counts as used", () => {
  test.each([
    { source: `// t("band.poor")` },
    { source: `type Poor = "band.poor"` },
    { source: `const attribute = "title"` },
    { source: "(band: string) => t(`band.${band}` as Key)" },
    { template: `{{!-- {{localize "CHASE_TRACKER.title"}} --}}` },
  ])("in %j", (files) => expect(used(files)).toEqual([]));
});

test("an open part of a key stands only for words that the code has", () => {
  const language = { CHASE_TRACKER: { band: { fair: "Fair", rare: "Rare" } } };
  const root = project({ language, source: `export const band = "fair"`, template: `{{chaseT "band" band}}` });
  expect(checkTranslations(root)).toEqual(["lang/en.json: CHASE_TRACKER.band.rare is unused"]);
});

describe("a key is missing", () => {
  test.each([
    [{ source: `const name = "CHASE_TRACKER.band.fair"` }, "band.fair"],
    [{ source: '(band: "poor" | "fair") => `CHASE_TRACKER.band.${band}`' }, "band.fair"],
    [{ source: "(band: string) => `CHASE_TRACKER.band.${band}`" }, "band.<any string>"],
    [{ template: `{{localize "CHASE_TRACKER.band"}}` }, "band"],
    [{ template: `{{localize (concat "CHASE_TRACKER.band." band)}}` }, "band."],
    [{ template: `<a data-tooltip="CHASE_TRACKER.hint"></a>` }, "hint"],
    [{ template: `{{chaseT "band.fair"}}` }, "band.fair"],
    [{ template: `{{chaseT "bands" band}}` }, "bands.*"],
    [{ template: `{{chaseButton "title" hint="band.fair"}}` }, "band.fair"],
    [{ template: `{{#chaseField "band" "title"}}{{chaseOption 1 "band.fair"}}{{/chaseField}}` }, "band.fair"],
  ])("in %j", (files, key) => expect(missing(files)).toEqual([key]));
});

test("a key outside the root is refused", () => {
  const root = project({ language: { Close: "Close" } });
  expect(checkTranslations(root)).toContain("lang/en.json: Close is outside CHASE_TRACKER");
});

describe("templates", () => {
  test.each([
    ["{{#select die}}{{/select}}", 'the helper "select" is deprecated'],
    ['{{filePicker target="img"}}', 'the helper "filePicker" is deprecated'],
    ["{{#if (includes list item)}}{{/if}}", 'Foundry has no helper "includes"'],
    ["{{chaseAdd round 1}}", 'Foundry has no helper "chaseAdd"'],
    ["{{add round 1}}", 'Foundry has no helper "add"'],
    ['{{localize "band.poor"}}', "must begin with CHASE_TRACKER."],
    ["{{#if open}}", "Parse error"],
  ])("%s is refused", (template, problem) => {
    expect(scanTemplate("card.hbs", template).problems).toEqual([expect.stringContaining(problem)]);
  });

  test("core's helpers, ours and plain values pass", () => {
    const template = "{{#each runners as |runner|}}{{name}} {{disabled (not runner.ready)}} {{chaseSigned 1}}{{/each}}";
    expect(scanTemplate("card.hbs", template).problems).toEqual([]);
  });
});

test("the command fails on a problem, says where, and passes once it is mended", { timeout: 60_000 }, () => {
  const source = `t("title"); t("band.poor"); t("band.good"); plural("metres", "one");`;
  const broken = runTool("check-translations.ts", project({ source, template: `\n{{localize "CHASE_TRACKER.x"}}` }));
  expect(broken).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("card.hbs:2: CHASE_TRACKER.x is missing"),
  });
  expect(runTool("check-translations.ts", project({ source }))).toMatchObject({ status: 0, stderr: "" });
});
