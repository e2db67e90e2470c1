import path from "node:path";
import js from "@eslint/js";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { diceSyntax } from "./tools/lint/dice-bans.js";
import { bannedGlobals, bannedProperties, bannedSyntax, v13OnlySyntax } from "./tools/lint/foundry-bans.js";
import { importDirection } from "./tools/lint/layers.js";
import { procedureNames } from "./tools/lint/procedure-names.js";
import { suppressionReason } from "./tools/lint/suppression-reason.js";

const FOUNDRY_GLOBALS =
  "game ui canvas CONFIG CONST Hooks foundry Handlebars Roll Color Collection fromUuid fromUuidSync " +
  "getDocumentClass Actor ChatMessage Combat Folder Item Macro JournalEntry RollTable Scene Setting TableResult TokenDocument User";

const PURE = "The rules are pure: time, dice and Foundry's data come in as arguments.";

const WAYS_TO_A_CHASE = {
  regex: "/(storage/(store|stored-chase)|foundry/api|windows/.*)$",
  allowTypeImports: true,
  message: "A presenter has only what its tracker gives it.",
};

export default defineConfig(
  includeIgnoreFile(path.join(import.meta.dirname, ".gitignore")),
  js.configs.recommended,
  {
    plugins: {
      local: {
        rules: {
          "import-direction": importDirection,
          "procedure-names": procedureNames,
          "suppression-reason": suppressionReason,
        },
      },
    },
    rules: { eqeqeq: ["error", "smart"], "local/suppression-reason": "error" },
  },
  {
    files: ["*.{js,ts}", "tools/**/*.js", "test/**/*.{js,ts}"],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.nodeBuiltin },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  {
    files: ["test/{bench,browser,practice-table,presenters}/**/*.{js,ts}", "test/screenshots.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.split(" ").map((name) => [name, "readonly"])),
      },
    },
    // The practice table declares the classes that Foundry offers as globals.
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  {
    files: ["{src,tools}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // The typings describe a stored document by a mapped type, which this rule takes for an impostor.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      // ApplicationV2 takes static methods as action handlers, and binds them to the window itself.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "local/import-direction": "error",
      "local/procedure-names": "error",
      "no-restricted-globals": ["error", ...bannedGlobals],
      "no-restricted-properties": ["error", ...bannedProperties],
      "no-restricted-syntax": ["error", ...bannedSyntax, ...v13OnlySyntax, ...diceSyntax],
    },
  },
  {
    files: ["src/ui/{tracker,stage,story}/**/*.ts", "src/procedures/*/ui/**/*.ts"],
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns: [WAYS_TO_A_CHASE] }] },
  },
  {
    files: ["src/dice/**/*.ts"],
    rules: { "no-restricted-syntax": ["error", ...bannedSyntax, ...v13OnlySyntax] },
  },
  {
    files: ["src/foundry/compat.ts"],
    rules: { "no-restricted-syntax": ["error", ...bannedSyntax, ...diceSyntax] },
  },
  {
    files: ["src/{basics,dice,engine,reading}/**/*.ts", "src/procedures/*/rules/**/*.ts"],
    // With only the language's own globals declared, no-undef catches every global of Foundry, the DOM and Node.
    languageOptions: { parserOptions: { lib: ["es2023"] }, globals: { structuredClone: "readonly" } },
    rules: {
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": ["error", { name: "Date", message: PURE }, { name: "globalThis", message: PURE }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: PURE }],
    },
  },
  {
    // The one file that uses the browser's parser. It touches no page.
    files: ["src/reading/blocks.ts"],
    languageOptions: {
      globals: Object.fromEntries(
        ["DOMParser", "Comment", "Element", "HTMLElement", "HTMLUnknownElement", "Text"].map((name) => [
          name,
          "readonly",
        ]),
      ),
    },
  },
);
