import { describe, expect, test } from "vitest";
import { findCircles } from "../../tools/sources/circles";
import { loadSources } from "../../tools/sources/program";
import { checkTemplates } from "../../tools/sources/templates";
import { temporaryProject } from "./project.js";

const CONFIG = { "tsconfig.json": { compilerOptions: { strict: true, lib: ["ES5"], types: [] }, include: ["src"] } };
const PRESENTER = `
  declare function layout<Data>(template: string): Data;
  layout<{ title: string; rows: { name: string; gap?: { text: string } }[]; buttons: object[] }>("notices");
`;

const problemsOf = (template, files) =>
  checkTemplates(
    loadSources(
      temporaryProject({ ...CONFIG, "src/notices.ts": PRESENTER, "templates/notices.hbs": template, ...files }),
    ),
  );

describe("a template", () => {
  test("may lay out its presenter's data", () => {
    const template = `
      {{!-- A comment. --}}
      {{#each this.rows}}
        {{@index}} {{chaseText this.name}} {{../title}}
        {{#with this.gap}}{{this.text}} {{../name}}{{else}}{{this.name}}{{/with}}
      {{/each}}
      {{#if this.buttons}}{{chaseShow this.buttons}}{{else if this.title}}{{this.title}}{{/if}}`;
    expect(problemsOf(template)).toEqual([]);
  });

  test.each([
    ['{{chaseButton "flow.undo" send=(object do="undo")}}', '"chaseButton" is not one of'],
    ['{{chaseShow (object do="undo")}}', "a template builds and compares nothing"],
    ['{{chaseShow this.buttons send="undo"}}', "takes one value of the data"],
    ['{{#if (eq this.title "clock")}}{{/if}}', "a template builds and compares nothing"],
    ['{{localize "CHASE_TRACKER.title"}}', '"localize" is not one of'],
    ["{{or this.title this.title}}", '"or" is not one of'],
    ["{{#select this.title}}{{/select}}", '"select" is not one of'],
    ["{{> row}}", "in place of a partial"],
    ["{{title}}", 'write "this.title"'],
    ["\n{{this.titel}}", 'notices.hbs:2: its data has no "titel"'],
    ["{{#if this.butons}}{{/if}}", 'has no "butons"'],
    ["{{#each this.rows}}{{this.title}}{{/each}}", 'has no "title"'],
    ["{{#each this.rows}}{{this.gap.txet}}{{/each}}", 'has no "txet"'],
    ["{{#if this.title}}", "Parse error"],
  ])("may not hold %s", (template, problem) => {
    expect(problemsOf(template)).toEqual([expect.stringContaining(problem)]);
  });

  test("needs a presenter, and a presenter its template", () => {
    expect(problemsOf("", { "src/more.ts": 'layout<object>("lost")', "templates/spare.hbs": "" })).toEqual([
      expect.stringMatching(/more.ts:1: there is no template "lost"/),
      "templates/spare.hbs: no presenter lays anything out with it",
    ]);
  });
});

test("files may not import each other, even for a type", () => {
  const files = {
    ...CONFIG,
    "src/a.ts": 'import { b } from "./b"; export type A = typeof b;',
    "src/b.ts": 'export { c as b } from "./c";',
  };
  const circlesWith = (c) => findCircles(loadSources(temporaryProject({ ...files, "src/c.ts": c })));
  expect(circlesWith("export const c = 1;")).toEqual([]);
  expect(circlesWith('import type { A } from "./a"; export const c = 1;')).toEqual([
    expect.stringMatching(/a\.ts > .*b\.ts > .*c\.ts > .*a\.ts$/),
  ]);
});
