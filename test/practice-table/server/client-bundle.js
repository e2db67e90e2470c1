import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const bundles = new Map();

async function bundle(imitation) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    resolve: { alias: { "#game-system": here(`systems/${imitation}.js`) } },
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: here("client/main.js"), formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  });
  return output[0].code;
}

/** The client and one game system as one script, since fetching ninety files is most of what a new tab costs. */
export function clientBundle(imitation) {
  if (!bundles.has(imitation)) bundles.set(imitation, bundle(imitation));
  return bundles.get(imitation);
}

/** The table's own styles as one file, for the same reason. */
export function joinedStyles() {
  const read = (file) => readFileSync(here(`styles/${file}`), "utf8");
  return read("index.css").replace(
    /@import "([\w-]+\.css)" layer\((\w+)\);/g,
    (_, file, layer) => `@layer ${layer} {\n${read(file)}}`,
  );
}
