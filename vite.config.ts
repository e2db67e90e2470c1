import { defineConfig, type Plugin } from "vite";

// Foundry names a window's render hooks after its class, so class names must survive minifying.
const keepNames = { class: true, function: false };

/** A CSS minifier would also rewrite the rules, so only what no browser reads is taken out. */
const trimStyles: Plugin = {
  name: "trim-styles",
  transform: (code, id) =>
    id.endsWith(".css")
      ? code
          .replace(/\/\*.*?\*\//gs, "")
          .replace(/\s*([{};])\s*/g, "$1")
          .replace(/([:,])\s+/g, "$1")
          .replace(/\s+/g, " ")
      : null,
};

export default defineConfig({
  publicDir: false,
  plugins: [trimStyles],
  build: {
    target: "es2023",

    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "chase-tracker.js", cssFileName: "chase-tracker" },

    cssMinify: false,

    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        // `main.ts` asks for the GM's tools by this name. They import the rest from `core`, and not from the entry,
        // which would run twice if Foundry had added a query to its address.
        chunkFileNames: ({ isDynamicEntry }) => (isDynamicEntry ? "[name].js" : "[name]-[hash].js"),
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
        comments: false,
      },
    },
  },
});
