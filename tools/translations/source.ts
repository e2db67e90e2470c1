import ts from "typescript";
import { eachNode, placeOf, type Sources } from "../sources/program";
import { keysNamed, type Mention, PREFIX } from "./catalogue";

const KEY_CHARACTERS = /^[\w.-]*$/;
const LAST_OF_PAIR = /\.(zero|one|two|few|many|other|label|hint)$/;

/** Stands for a placeholder whose type is wider than a union of literals. It matches no key. */
const UNKNOWN = "<any string>";

/** Finds the keys that the TypeScript sources name, with or without the root. */
export function scanSource(sources: Sources, keys: ReadonlySet<string>): Mention[] {
  const { checker } = sources;
  const mentions: Mention[] = [];

  function valuesOf(type: ts.Type): string[] {
    const widest = checker.getBaseConstraintOfType(type) ?? type;
    return (widest.isUnion() ? widest.types : [widest]).map((member) => {
      if (member.isStringLiteral() || member.isNumberLiteral()) return String(member.value);
      return member.flags & ts.TypeFlags.BooleanLiteral ? checker.typeToString(member) : UNKNOWN;
    });
  }

  function expand({ head, templateSpans }: ts.TemplateExpression): string[] {
    if (![head, ...templateSpans.map((span) => span.literal)].every(({ text }) => KEY_CHARACTERS.test(text))) return [];
    let texts = [head.text];
    const inserted = new Set<string>();
    for (const { expression, literal } of templateSpans) {
      const values = valuesOf(checker.getTypeAtLocation(expression));
      for (const value of values) inserted.add(value);
      texts = texts.flatMap((text) => values.map((value) => text + value + literal.text));
    }
    // Adding only the root or one of a pair passes a key along. Counting that would make every key look used.
    return texts.filter((text) => {
      const name = text.replace(PREFIX, "");
      return ![name, name.replace(LAST_OF_PAIR, "")].some((part) => part !== UNKNOWN && inserted.has(part));
    });
  }

  function expectsKey(node: ts.Expression): boolean {
    const type = checker.getContextualType(node);
    const names = type ? valuesOf(type).filter((name) => name !== UNKNOWN) : [];
    return names.length > 0 && names.every((name) => keysNamed(name, keys).length > 0);
  }

  function keysIn(text: string, node: ts.Expression): string[] {
    if (text.startsWith(PREFIX)) return text === PREFIX ? [] : [text];
    const named = keysNamed(text, keys);
    // A single word can equal a key by chance.
    return named.length > 0 && (text.includes(".") || expectsKey(node)) ? named : [];
  }

  eachNode(sources, (node) => {
    if (!(ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) || ts.isLiteralTypeNode(node.parent)) return;
    const texts = ts.isTemplateExpression(node) ? expand(node) : [node.text];
    for (const key of texts.flatMap((text) => keysIn(text, node)))
      mentions.push({ key, where: placeOf(sources, node) });
  });
  return mentions;
}
