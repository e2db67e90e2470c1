import { defineConfig } from "vite";

// Foundry names a window's render hooks after its class, so class names must survive minifying.
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",

    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "chase-tracker.js", cssFileName: "chase-tracker" },
    // The styles are only joined, so that a browser gets them as they are written.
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
