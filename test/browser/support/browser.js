import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.js";

// Our list replaces Playwright's, so it repeats that.
const OFF_IN_PLAYWRIGHT = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  TcpPortRandomizationWin ThirdPartyStoragePartitioning msEdgeUpdateLaunchServicesPreferredVersion
  msForceBrowserSignIn`.split(/\s+/);

/** A full browser starts a spare process and two pages for its address bar with each window, which costs more than the tab. */
const UNSEEN = ["SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"];

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNSEEN]}`,
];

const THRIFTY = [
  ...QUIET,
  // A test's page is gone before optimised code would have repaid its compiling, except in the forecasts' loops.
  "--js-flags=--invocation-count-for-maglev=3000 --invocation-count-for-turbofan=15000",
  // A tab keeps its frame when it navigates. This replaces Playwright's list of features, so it repeats that.
  "--enable-features=RenderDocument:level/crashed-frame,CDPScreenshotNewSurface",
];

const launched = new Map();

function browserWith(args) {
  if (!launched.has(args)) launched.set(args, chromium.launch({ executablePath: findBrowser(), args }));
  return launched.get(args);
}

/** One browser serves every table of a process, and ends with it. */
export const sharedBrowser = () => browserWith(QUIET);

/** The same for Vitest's tables. It suits many short-lived pages, and is no place to measure the module's speed. */
export const thriftyBrowser = () => browserWith(THRIFTY);

export async function closeBrowser() {
  const browsers = [...launched.values()];
  launched.clear();
  for (const browser of browsers) await (await browser).close();
}
