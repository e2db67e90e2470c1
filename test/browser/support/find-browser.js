import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "playwright-core";

// It draws no browser around a page, which saves the tests a fifth of their work.
const HEADLESS_SHELL = "chromium-headless-shell";
const COMMANDS = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

function installedBrowser() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles86 } = process.env;
  const under = (folders, files) =>
    folders.filter(Boolean).flatMap((folder) => files.map((file) => path.join(folder, file)));
  return [
    ...under([...PATH.split(path.delimiter), "/usr/bin", "/snap/bin"], COMMANDS),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...under([PROGRAMFILES, programFiles86, LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

const canUseApt = () => process.getuid?.() === 0 && existsSync("/etc/debian_version");

function install() {
  const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });
  if (canUseApt()) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "--no-install-recommends", HEADLESS_SHELL, "fonts-liberation");
  } else {
    const playwright = path.dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, path.join(playwright, "cli.js"), "install", "chromium");
  }
}

/** CI on Debian installs the headless shell even beside a full browser. */
export function preferHeadlessShell() {
  const { CI, CHROME_PATH } = process.env;
  const found = installedBrowser();
  if (!CI || CHROME_PATH || !canUseApt() || !found || found.endsWith(HEADLESS_SHELL)) return;
  try {
    install();
  } catch {
    console.warn(`${HEADLESS_SHELL} could not be installed, so the tests use ${found}, which is slower.`);
  }
}

/** The path of a Chromium-based browser, installing one if there is none. */
export function findBrowser() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", but there is no such file.`);
  }
  let cause;
  try {
    if (!installedBrowser()) install();
  } catch (error) {
    cause = error;
  }
  const found = installedBrowser();
  if (found) return found;
  throw new Error("These tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to its program.", {
    cause,
  });
}
