import { gzipSync } from "node:zlib";

export const PLAYER_LIMIT = 200_000;

/** How much a player's tab loads of the built scripts, which hold the templates, and the styles. */
export function playerSizeOf(files) {
  const loaded = Object.entries(files).filter(([name]) => /^dist\/(?!gm-tools\.js$).*\.(js|css)$/.test(name));
  return loaded.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
}
