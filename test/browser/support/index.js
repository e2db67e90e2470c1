// What Vitest files import. Scripts outside Vitest import the files that do not need it: browser.js, chase.js,
// gestures.js, page.js, playthrough.js and table.js.

export * from "./chase.js";
export * from "./commands.js";
export * from "./gestures.js";
export * from "./harm.js";
export * from "./page.js";
export * from "./sitting.js";
export * from "./starts.js";
export * from "./stored.js";
export * from "./systems.js";
export * from "./whole-chases.js";
export * from "./words.js";
export * from "./world.js";
export * from "./writer.js";
export { reload, whenReady } from "./table.js";

export const GENERATIONS = [13, 14];
