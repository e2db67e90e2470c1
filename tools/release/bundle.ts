import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";

interface Manifest {
  id: string;
  version: string;
  license: string;

  styles: { src: string }[];
  languages: { path: string }[];
  packs: { path: string }[];
}

/** LevelDB's lock and diagnostics, which it makes anew whenever it opens a pack. */
const PACK_SCRAPS = /(^|\/)(LOCK|LOG|LOG\.old)$/;

function filesUnder(root: string, folder: string): string[] {
  const entries = readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  // A zip's paths use forward slashes on every system.
  return entries.map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)).split(path.sep).join("/"));
}

/** Only a tagged build on GitHub knows where it will be published. */
function addresses({ id, version }: Manifest, env: NodeJS.ProcessEnv): object {
  const {
    GITHUB_REF_TYPE: refType,
    GITHUB_REF_NAME: tag = "",
    GITHUB_SERVER_URL: server,
    GITHUB_REPOSITORY: repository,
  } = env;
  if (refType !== "tag") return {};
  if (tag.replace(/^v/, "") !== version)
    throw new Error(`The tag ${tag} disagrees with the version in module.json, which is ${version}.`);
  if (!server || !repository) throw new Error("A tagged release needs GITHUB_SERVER_URL and GITHUB_REPOSITORY.");
  const url = `${server}/${repository}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/${id}.zip`,
  };
}

/** Writes the zip and its manifest from a built checkout, and gives their paths. */
export function bundle(root: string, out: string, env: NodeJS.ProcessEnv): string[] {
  const manifest = JSON.parse(readFileSync(path.join(root, "module.json"), "utf8")) as Manifest;
  const published = Buffer.from(`${JSON.stringify({ ...manifest, ...addresses(manifest, env) }, null, 2)}\n`);
  const files = [
    manifest.license,
    ...filesUnder(root, "dist").filter((file) => file.endsWith(".js")),
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map((language) => language.path),
    ...filesUnder(root, "assets"),
    ...manifest.packs.flatMap((pack) => filesUnder(root, pack.path)).filter((file) => !PACK_SCRAPS.test(file)),
  ];
  const contents = Object.fromEntries(files.map((file) => [file, readFileSync(path.join(root, file))]));
  const written = {
    [`${manifest.id}.zip`]: zipSync({ "module.json": published, ...contents }),
    "module.json": published,
  };
  mkdirSync(out, { recursive: true });
  return Object.entries(written).map(([name, bytes]) => {
    writeFileSync(path.join(out, name), bytes);
    return path.join(out, name);
  });
}
