// World tables for a test to draw from.
import terrains from "../../fixtures/terrains.json";
import { diceConfig } from "../../practice-table/common/dice/config.js";

export { CHASE } from "../../browser/distance/cast.js";

/** Makes a world table and gives its UUID. A row with no range takes the next face. */
export async function createTable(name, rows, options = {}) {
  const results = rows.map((row, index) => ({ range: [index + 1, index + 1], ...row }));
  return (await RollTable.create({ name, formula: `1d${rows.length || 6}`, results, ...options })).uuid;
}

/** The Urban table with nothing but its names, so that its obstacles have no ways past of their own. */
export function bareUrban() {
  const { die, rows } = terrains.find(({ id }) => id === "urban");
  return createTable(
    "Urban",
    rows.map(({ name, range }) => ({ name, range })),
    { formula: `1d${die}` },
  );
}

export const addRows = (uuid, rows) => fromUuidSync(uuid).createEmbeddedDocuments("TableResult", rows);

export const pointTo = (documentUuid, row = {}) => ({ type: "document", documentUuid, ...row });

/** Gives the work's result, and how many dice it threw. */
export async function countingDice(work) {
  let [uniform, dice] = [diceConfig.randomUniform, 0];
  // Each seat puts in its own dice as it acts.
  Object.defineProperty(diceConfig, "randomUniform", {
    get: () => (sides) => (dice++, uniform(sides)),
    set(next) {
      uniform = next;
    },
  });
  try {
    return [await work(), dice];
  } finally {
    Object.defineProperty(diceConfig, "randomUniform", { value: uniform, writable: true });
  }
}
