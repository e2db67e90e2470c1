import { existsSync, lstatSync, mkdirSync, realpathSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";

const checkout = realpathSync(process.cwd());

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function isDataFolder(folder: string): boolean {
  return ["modules", "systems", "worlds"].some((name) => existsSync(path.join(folder, name)));
}

const [given, ...rest] = process.argv.slice(2);
if (!given)
  fail(
    "Name Foundry's Data folder: npm run link -- <folder>. Foundry's Configuration page shows its User Data Path, and Data is inside that.",
  );
if (rest.length > 0) fail("That is more than one folder. Put a path with spaces in quotes.");

// npm runs a script in the checkout, and notes where it was called from.
const data = path.resolve(process.env.INIT_CWD ?? checkout, given);
if (!existsSync(data)) fail(`${data} does not exist.`);
if (!statSync(data).isDirectory()) fail(`${data} is a file, not a folder.`);
if (!isDataFolder(data)) {
  const meant = [path.join(data, "Data"), path.dirname(data)].find(isDataFolder);
  fail(
    `${data} is not Foundry's Data folder: it holds none of modules, systems and worlds.${meant ? ` Did you mean ${meant}?` : ""}`,
  );
}

const link = path.join(data, "modules", "chase-tracker");
if (!lstatSync(link, { throwIfNoEntry: false })) {
  mkdirSync(path.dirname(link), { recursive: true });
  // On Windows a junction needs no administrator's rights. Elsewhere the type is ignored.
  symlinkSync(checkout, link, "junction");
} else if (!existsSync(link) || realpathSync(link) !== checkout) {
  fail(`${link} already holds something else. Uninstall that copy in Foundry, or move it away.`);
}
console.log(`${link} now leads to this checkout. Restart Foundry, and enable Chase Tracker in your world.`);
