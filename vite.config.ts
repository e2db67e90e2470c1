import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "chase-tracker.js" },
    // Foundry names a window's render hooks after its class, so names must survive minifying.
    rolldownOptions: { output: { minify: true, keepNames: true, codeSplitting: false } },
  },
});
