import { defineConfig } from "vite";

// Foundry names a window's render hooks after its class, so class names must survive minifying.
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",

    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "chase-tracker.js" },

    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        codeSplitting: false,
        comments: false,
      },
    },
  },
});
