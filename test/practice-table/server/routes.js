import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import express from "express";
import { escapeHTML } from "../common/utils.js";
import { ART } from "./art.js";
import { clientBundle, joinedStyles } from "./client-bundle.js";

const here = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const installed = (name) => path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** Chromium still lays out a page that cannot be seen, and takes its clicks, but draws no pixels for it. */
const UNPAINTED = '<style id="unpainted">html { opacity: 0 } * { transition: none !important }</style>';

function letBrowserKeep(request, response, next) {
  response.set("Cache-Control", "max-age=3600");
  next();
}

function gamePage(config, { imitation, theme, painted }) {
  const styles = (config.manifest.styles ?? []).map((style) => {
    const { src, layer = "modules" } = typeof style === "string" ? { src: style } : style;
    return `@import "modules/${config.manifest.id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  return `<!doctype html>
<html lang="${config.lang}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Practice table</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="table/styles/index.css">
  <style>${styles.join("\n")}</style>
  ${painted ? "" : UNPAINTED}
  <script type="application/json" id="table-config">${JSON.stringify(config).replaceAll("<", "\\u003c")}</script>
  <script>globalThis.game = { ready: false };</script>
  <script src="vendor/handlebars/handlebars.min.js"></script>
  <script src="vendor/socket.io/socket.io.min.js"></script>
  <script type="module" src="table/client.js?${imitation}"></script>
</head>
<body class="vtt game system-${config.system} theme-${theme}"></body>
</html>`;
}

export function createRoutes({
  world,
  module,
  moduleDir,
  release,
  system,
  imitation,
  diceSoNice,
  midiQol,
  unknowns,
  painted,
  cacheable,
}) {
  const app = express();
  const { manifest, problems, packs } = module;

  app.get("/", (request, response) => response.sendFile("index.html", { root: here("pages") }));
  app.get("/game", (request, response) => {
    const user = world.users.find((one) => one.name === request.query.user);
    if (!user) {
      const names = world.users.map((one) => escapeHTML(one.name)).join(", ");
      return response.status(404).send(`Open /game?user=NAME with one of: ${names}.`);
    }
    const config = {
      userId: user._id,
      lang: /^[a-z]{2}(-[A-Z]{2})?$/.test(request.query.lang) ? request.query.lang : "en",
      release,
      system: system.id,
      diceSoNice,
      midiQol,
      unknowns,
      unfolded: request.query.unfolded === "on",
      manifest,
      problems,
    };
    response.send(gamePage(config, { imitation, theme: request.query.theme === "light" ? "light" : "dark", painted }));
  });
  if (cacheable) app.use(["/table", "/vendor", ...ART.keys()], letBrowserKeep);
  for (const [address, picture] of ART) app.get(address, (request, response) => response.type("svg").send(picture));

  app.get("/table/client.js", async (request, response) => response.type("js").send(await clientBundle(imitation)));
  app.get("/table/styles/index.css", (request, response) => response.type("css").send(joinedStyles()));
  for (const folder of ["pages", "systems"]) app.use(`/table/${folder}`, express.static(here(folder)));
  app.use("/templates", express.static(here("templates")));
  app.use("/vendor/handlebars", express.static(path.join(installed("handlebars"), "dist")));
  app.use("/vendor/socket.io", express.static(path.join(installed("socket.io"), "client-dist")));
  app.use("/vendor/fontawesome", express.static(installed("@fortawesome/fontawesome-free")));

  // Databases are never served, and an installed module has no node_modules.
  const closed = [path.join(moduleDir, "node_modules"), ...packs.map((pack) => pack.directory)];
  app.use(
    `/modules/${manifest.id}`,
    (request, response, next) => {
      const file = path.join(moduleDir, decodeURIComponent(request.path));
      return closed.some((folder) => file.startsWith(folder + path.sep)) ? response.sendStatus(403) : next();
    },
    express.static(moduleDir, {
      index: false,
      setHeaders(response, file) {
        if (release.generation >= 14 && file.endsWith(".html")) response.type("text/plain");
      },
    }),
  );
  return app;
}
