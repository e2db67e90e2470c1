import { practiceTable } from "./state.js";
import { strict } from "./strict.js";

/** Foundry's own way to copy, which needs no secure context. */
export const clipboard = strict("game.clipboard", {
  copyPlainText: async (text) => void practiceTable.copied.push(text),
});
