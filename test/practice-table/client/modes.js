// Who sees a message. v13 calls this the roll mode and v14 the message mode, with different names for each.
import { game, isV14 } from "./state.js";
import { fault, refuse } from "./strict.js";

const LABELS = { public: "Public", gm: "Private to GMs", blind: "Blind to GMs", self: "Self only" };

export const MODE_KEY = isV14 ? "messageMode" : "rollMode";
export const modeName = (kind) => (isV14 ? kind : `${kind}roll`);
export const MODES = Object.fromEntries([
  ...Object.entries(LABELS).map(([kind, label]) => [modeName(kind), { label }]),
  ...(isV14 ? [["ic", { label: "In character" }]] : []),
]);

/** The mode among a call's options. The other generation's option is a fault. */
export function modeIn(options) {
  const other = isV14 ? "rollMode" : "messageMode";
  if (options[other] !== undefined) fault(`The ${other} option is ${isV14 ? "deprecated on v14" : "ignored on v13"}.`);
  return options[MODE_KEY];
}

export function applyMode(data, wanted) {
  const mode = !wanted || wanted === "roll" ? game.settings.get("core", MODE_KEY) : wanted;
  if (!MODES[mode]) refuse(`"${mode}" is not a ${MODE_KEY} of this Foundry.`);
  const kind = mode.replace(/roll$/, "");
  if (kind === "self") data.whisper = [game.user.id];
  else if (kind === "public" || kind === "ic") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  data.blind = kind === "blind";
  return data;
}
