import { game } from "./state.js";
import { refuse, strict } from "./strict.js";

const actions = new Map();
let listening = false;

const bindingsOf = (action) => [...(action.uneditable ?? []), ...(action.editable ?? [])];

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace, action, data) {
    if (listening) refuse("You cannot register a Keybinding after the init hook");
    actions.set(`${namespace}.${action}`, { ...data, namespace });
  },
  get: (namespace, action) => bindingsOf(actions.get(`${namespace}.${action}`)),
});

function onKey(event) {
  if (event.target.closest?.("input, textarea, select, [contenteditable]")) return;
  const up = event.type === "keyup";
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const modifiers = Object.keys(held).filter((name) => held[name]);
  const fits = (binding) =>
    binding.key === event.code && String([...(binding.modifiers ?? [])].sort()) === String(modifiers);
  const context = { event, key: event.code, modifiers, up, repeat: event.repeat };
  Object.assign(context, { isAlt: held.Alt, isControl: held.Control, isShift: held.Shift });
  for (const action of actions.values()) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    if (bindingsOf(action).some(fits) && (up ? action.onUp : action.onDown)?.(context)) return event.preventDefault();
  }
}

export function listenForKeys() {
  listening = true;
  for (const type of ["keydown", "keyup"]) window.addEventListener(type, onKey);
}
