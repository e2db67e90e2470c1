// A template only lays out the data that its presenter gives it. This checks that it does nothing else, and that the data
// has every field which it reads.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
import ts from "typescript";
import { eachNode, placeOf, type Sources } from "./program";

/** Handlebars' own blocks, and the helpers of src/ui/parts/render.ts. */
const BLOCKS = ["if", "unless", "each", "with"];
const HELPERS = ["chaseShow", "chaseText"];

/** The types that a value can have. */
type Shape = ts.Type[];
type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement;

class TemplateCheck {
  readonly problems: string[] = [];

  constructor(
    private readonly file: string,
    private readonly checker: ts.TypeChecker,
  ) {}

  #report(node: hbs.AST.Node, problem: string): void {
    this.problems.push(`${this.file}:${node.loc.start.line}: ${problem}`);
  }

  #membersOf(type: ts.Type): Shape {
    return type.isUnion() ? type.types : [type];
  }

  /** `scopes` has the innermost last. Where nothing is known, as after a problem, a shape is empty. */
  #shapeOf(node: hbs.AST.Expression, scopes: Shape[]): Shape {
    if (node.type !== "PathExpression") {
      this.#report(node, "a template builds and compares nothing, so work this out in its presenter");
      return [];
    }
    const { original, depth, parts } = node as hbs.AST.PathExpression;
    if (original === "@index") return [];
    if (!/^(this$|this\.|\.\.\/)/.test(original)) this.#report(node, `write "this.${original}"`);
    return parts.reduce(
      (shape, name) => {
        const fields = shape.flatMap((type) => type.getProperty(name) ?? []);
        if (fields.length === 0 && shape.length > 0) this.#report(node, `its data has no "${name}"`);
        return fields.flatMap((field) => this.#membersOf(this.checker.getTypeOfSymbol(field)));
      },
      scopes.at(-1 - depth) ?? [],
    );
  }

  #argumentOf(node: Call, allowed: string[], scopes: Shape[]): Shape {
    const helper = (node.path as hbs.AST.PathExpression).original;
    const [argument, ...more] = node.params;
    if (!allowed.includes(helper)) this.#report(node, `"${helper}" is not one of ${allowed.join(", ")}`);
    else if (argument && more.length === 0 && !(node.hash as unknown)) return this.#shapeOf(argument, scopes);
    else this.#report(node, `"${helper}" takes one value of the data, and nothing else`);
    return [];
  }

  #block(node: hbs.AST.BlockStatement, scopes: Shape[]): void {
    const shape = this.#argumentOf(node, BLOCKS, scopes);
    const items = shape.flatMap((type) => type.getNumberIndexType() ?? []).flatMap((type) => this.#membersOf(type));
    const inner = { each: items, with: shape }[node.path.original];
    this.check(node.program, inner ? [...scopes, inner] : scopes);
    this.check(node.inverse, scopes);
  }

  check(program: hbs.AST.Program | undefined, scopes: Shape[]): void {
    for (const node of program?.body ?? []) {
      if (node.type === "BlockStatement") this.#block(node as hbs.AST.BlockStatement, scopes);
      else if (node.type === "MustacheStatement") {
        const call = node as hbs.AST.MustacheStatement;
        if (call.params.length > 0 || (call.hash as unknown)) this.#argumentOf(call, HELPERS, scopes);
        else this.#shapeOf(call.path, scopes);
      } else if (node.type !== "ContentStatement" && node.type !== "CommentStatement")
        this.#report(node, "use chaseShow in place of a partial");
    }
  }
}

/** Each `layout<Data>("name")` of the sources. */
function layoutsIn(sources: Sources): Map<string, { data: ts.Type; place: string }> {
  const layouts: ReturnType<typeof layoutsIn> = new Map();
  eachNode(sources, (node) => {
    if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression) || node.expression.text !== "layout") return;
    const [name, data] = [node.arguments[0], node.typeArguments?.[0]];
    if (name && data && ts.isStringLiteral(name))
      layouts.set(name.text, { data: sources.checker.getTypeFromTypeNode(data), place: placeOf(sources, node) });
  });
  return layouts;
}

export function checkTemplates(sources: Sources): string[] {
  const layouts = layoutsIn(sources);
  const names = readdirSync(path.join(sources.root, "templates"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => file.slice(0, -".hbs".length).replaceAll(path.sep, "/"));
  const problemsOf = (name: string): string[] => {
    const file = `templates/${name}.hbs`;
    const data = layouts.get(name)?.data;
    if (!data) return [`${file}: no presenter lays anything out with it`];
    const template = new TemplateCheck(file, sources.checker);
    try {
      template.check(Handlebars.parse(readFileSync(path.join(sources.root, file), "utf8")), [[data]]);
    } catch (error) {
      return [`${file}: ${String(error)}`];
    }
    return template.problems;
  };
  return [
    ...[...layouts].flatMap(([name, { place }]) =>
      names.includes(name) ? [] : `${place}: there is no template "${name}"`,
    ),
    ...names.flatMap(problemsOf),
  ];
}
