import { readdirSync } from "node:fs";
import path from "node:path";

const FOLDER = path.join(import.meta.dirname, "../../src/procedures");
const PROCEDURES = readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

/**
 * An ESLint rule that keeps a procedure's name in its own folders: as a text, as part of a key or a path, and in a table
 * of procedures. As a variable it is only a word, since a grid has a distance too.
 */
export const procedureNames = {
  meta: {
    type: "problem",
    messages: { named: 'Only src/procedures/{{name}} may name "{{name}}". Ask the procedure.' },
  },
  create(context) {
    const [, top, own] = path.relative(context.cwd, context.filename).split(path.sep);
    if (top === "procedures" && own === "index.ts") return {};
    const others = PROCEDURES.filter((name) => top !== "procedures" || name !== own);
    const report = (node, name) => name && context.report({ node, messageId: "named", data: { name } });
    const checkText = (node, text) =>
      report(
        node,
        others.find((name) => text.split(/[./]/).includes(name)),
      );
    return {
      Literal: (node) => typeof node.value === "string" && !node.parent.source && checkText(node, node.value),
      TemplateElement: (node) => checkText(node, node.value.raw),
      ObjectExpression(node) {
        const keys = node.properties.map(({ key }) => key?.name).filter((key) => PROCEDURES.includes(key));
        if (keys.length > 1)
          report(
            node,
            keys.find((key) => others.includes(key)),
          );
      },
    };
  },
};
