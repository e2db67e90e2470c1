// Imports point one way: ui to foundry and systems, and all of them to rules.

import path from "node:path";

const MAY_IMPORT = {
  rules: ["rules"],
  systems: ["systems", "rules"],
  foundry: ["foundry", "systems", "rules"],
  ui: ["ui", "foundry", "systems", "rules"],
};

/** An ESLint rule that judges an import by where it leads, however its path is spelled. */
export const importDirection = {
  meta: {
    type: "problem",
    messages: { against: "src/{{layer}} may not import {{target}}. It may import from: {{allowed}}." },
  },
  create(context) {
    const partsOf = (file) => path.relative(context.cwd, file).split(path.sep);
    const [, layer] = partsOf(context.filename);
    const allowed = MAY_IMPORT[layer];
    if (!allowed) return {};

    function isAllowed(target, node) {
      if (!target.startsWith(".")) return layer !== "rules" || target === "valibot";
      const [top, next] = partsOf(path.resolve(path.dirname(context.filename), target));
      if (top === "src") return allowed.includes(next);
      if (layer !== "rules") return top !== "test" && top !== "tools";
      return top === "lang" && (node.importKind === "type" || node.type === "TSImportType");
    }

    return {
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType"(node) {
        const target = node.source?.value;
        if (typeof target !== "string" || isAllowed(target, node)) return;
        context.report({ node, messageId: "against", data: { layer, target, allowed: allowed.join(", ") } });
      },
    };
  },
};
