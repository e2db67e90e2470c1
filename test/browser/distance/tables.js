// World tables for a test to draw from.

/** Makes a world table and gives its UUID. A row with no range takes the next face. */
export function createTable(gm, name, rows, options = {}) {
  const results = rows.map((row, index) => ({ range: [index + 1, index + 1], ...row }));
  const data = { name, formula: `1d${rows.length || 6}`, results, ...options };
  return gm.evaluate(async (source) => (await RollTable.create(source)).uuid, data);
}

export const addRows = (gm, uuid, rows) =>
  gm.evaluate(
    async ([table, results]) => void (await (await fromUuid(table)).createEmbeddedDocuments("TableResult", results)),
    [uuid, rows],
  );

export const pointTo = (documentUuid, row = {}) => ({ type: "document", documentUuid, ...row });
