import Handlebars from "handlebars";
import { type Findings, OPEN_PART, PREFIX } from "./catalogue";

/** The helpers of src/ui/helpers, and for those that take a key, which argument it is. */
const OUR_HELPERS = new Map<string, number | null>([
  ["chaseT", 0],
  ["chaseButton", 0],
  ["chaseField", 1],
  ["chaseOption", 1],
  ...["Say", "Text", "Percent", "Signed", "Check", "Join", "Range", "Face", "Value"].map((name): [string, null] => [
    `chase${name}`,
    null,
  ]),
]);

/** What Handlebars itself and both generations of Foundry offer. */
const CORE_HELPERS = new Set(
  [
    "if unless each with lookup",
    "eq ne lt gt lte gte not and or",
    "localize checked disabled concat ifThen object numberFormat timeSince",
    "numberInput radioBoxes selectOptions formInput formGroup editor",
  ].flatMap((names) => names.split(" ")),
);

const DEPRECATED_HELPERS = new Set(["select", "colorPicker", "rangePicker", "filePicker"]);

/** A key can also stand in plain markup: Foundry localizes `data-tooltip` itself. */
const KEY_IN_MARKUP = /CHASE_TRACKER\.[\w.-]*/g;

type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;

/** Finds the keys that a Handlebars template names, and the helpers that it must not call. */
export function scanTemplate(file: string, template: string): Findings {
  const scanner = new TemplateScanner(file);
  try {
    scanner.accept(Handlebars.parse(template));
  } catch (error) {
    scanner.problems.push(`${file}: ${String(error)}`);
  }
  return scanner;
}

class TemplateScanner extends Handlebars.Visitor implements Findings {
  readonly mentions: Findings["mentions"] = [];
  readonly problems: string[] = [];

  constructor(private readonly file: string) {
    super();
  }

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    this.checkCall(node);
    super.MustacheStatement(node);
  }

  override BlockStatement(node: hbs.AST.BlockStatement): void {
    this.checkCall(node);
    super.BlockStatement(node);
  }

  override SubExpression(node: hbs.AST.SubExpression): void {
    this.checkCall(node);
    super.SubExpression(node);
  }

  override StringLiteral(node: hbs.AST.StringLiteral): void {
    if (node.value.startsWith(PREFIX)) this.mentions.push({ key: node.value, where: this.where(node) });
  }

  override ContentStatement(node: hbs.AST.ContentStatement): void {
    for (const { 0: key, index } of node.value.matchAll(KEY_IN_MARKUP)) {
      const linesBefore = node.value.slice(0, index).split("\n").length - 1;
      this.mentions.push({ key, where: this.where(node, linesBefore) });
    }
  }

  private checkCall(node: Call): void {
    // With no arguments, {{name}} reads a value from the context.
    if (node.type !== "SubExpression" && node.params.length === 0 && !(node.hash as unknown)) return;

    const helper = String((node.path as hbs.AST.PathExpression | hbs.AST.NumberLiteral).original);
    if (DEPRECATED_HELPERS.has(helper)) {
      this.problems.push(`${this.where(node)}: the helper "${helper}" is deprecated`);
    } else if (!CORE_HELPERS.has(helper) && !OUR_HELPERS.has(helper)) {
      this.problems.push(`${this.where(node)}: Foundry has no helper "${helper}"`);
    }

    this.findKeys(helper, node);

    const [first] = node.params;
    if (helper === "localize" && first?.type === "StringLiteral") {
      const { value } = first as hbs.AST.StringLiteral;
      if (!value.startsWith(PREFIX)) this.problems.push(`${this.where(node)}: "${value}" must begin with ${PREFIX}`);
    }
  }

  /** `chaseT` joins its arguments with dots, so one that is not a literal leaves a part of the key open. */
  private findKeys(helper: string, node: Call): void {
    const place = OUR_HELPERS.get(helper);
    if (typeof place !== "number") return;
    const hint =
      (node.hash as hbs.AST.Hash | undefined)?.pairs.filter(({ key }) => key === "hint").map(({ value }) => value) ??
      [];
    for (const parts of [node.params.slice(place), hint].filter(({ length }) => length > 0)) {
      const key = parts
        .map((part) => (part.type === "StringLiteral" ? (part as hbs.AST.StringLiteral).value : OPEN_PART))
        .join(".");
      this.mentions.push({ key: PREFIX + key, where: this.where(node) });
    }
  }

  private where(node: hbs.AST.Node, linesBefore = 0): string {
    return `${this.file}:${node.loc.start.line + linesBefore}`;
  }
}
