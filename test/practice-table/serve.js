import { startTable } from "./server/index.js";

const { PORT, FOUNDRY_GENERATION, FOUNDRY_SYSTEM, DICE_SO_NICE, MIDI_QOL, MODULE_DIR } = process.env;

const table = await startTable({
  port: Number(PORT || 30001),
  generation: FOUNDRY_GENERATION || undefined,
  system: FOUNDRY_SYSTEM || undefined,
  diceSoNice: DICE_SO_NICE || undefined,
  midiQol: MIDI_QOL === "on",
  moduleDir: MODULE_DIR || undefined,
});
console.log(`The practice table (imitating Foundry v${table.generation}) is at ${table.url}/`);
