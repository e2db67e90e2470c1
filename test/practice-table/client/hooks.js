import { fault, strict } from "./strict.js";

const RETIRED = ["renderChatMessage", "getChatLogEntryContext"];
const events = {};
let lastId = 0;

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    fault(`Error in a "${entry.hook}" hook: ${error?.stack ?? error}`);
    const wrapped = new Error(`A "${entry.hook}" hook failed.`, { cause: error });
    if (entry.hook !== "error") Hooks.callAll("error", "Hooks.#call", wrapped, { hook: entry.hook, fn: entry.fn });
  }
}

export const Hooks = strict("Hooks", {
  events,

  on(hook, fn, { once = false } = {}) {
    if (RETIRED.includes(hook)) fault(`The "${hook}" hook is deprecated.`);
    (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),

  off(hook, fnOrId) {
    const index = events[hook]?.findIndex((entry) => entry.id === fnOrId || entry.fn === fnOrId) ?? -1;
    if (index >= 0) events[hook].splice(index, 1);
  },

  call: (hook, ...args) => [...(events[hook] ?? [])].every((entry) => run(entry, args) !== false),

  callAll(hook, ...args) {
    for (const entry of [...(events[hook] ?? [])]) run(entry, args);
    return true;
  },
});

/** The table's own news, kept apart so that `Hooks.events` holds only what modules registered. */
const listeners = {};
export const onNews = (topic, listener) => (listeners[topic] ??= []).push(listener);
export const tellNews = (topic, ...args) => listeners[topic]?.forEach((listener) => listener(...args));
