/** An ESLint rule: a comment that turns a rule off says why, after `--`. */
export const suppressionReason = {
  meta: { type: "problem", messages: { unexplained: "Say why the rule does not apply, after ` -- `." } },
  create: (context) => ({
    Program() {
      for (const { node, type, justification } of context.sourceCode.getDisableDirectives().directives) {
        if (type !== "enable" && !justification) context.report({ loc: node.loc, messageId: "unexplained" });
      }
    },
  }),
};
