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
        codeSplitting: false,
        comments: false,
      },
    },
  },
});
