/** What nobody could confirm about Foundry, with each answer that the table can give. The first is the default. */
const UNKNOWNS = {
  flagOrder: ["kept", "reversed"],
  readsAfterReconnection: ["answered", "lostAtFirst", "refused", "empty"],
  takenId: ["refused", "replaces"],
  unviewedMoves: ["made", "refused"],
};

export function answersFrom(given) {
  for (const [name, answer] of Object.entries(given))
    if (!UNKNOWNS[name]?.includes(answer)) throw new Error(`The practice table has no option ${name}: "${answer}".`);
  return Object.fromEntries(Object.entries(UNKNOWNS).map(([name, [usual]]) => [name, given[name] ?? usual]));
}

function reverseFlagKeys(value, inFlags) {
  if (Array.isArray(value)) return value.map((item) => reverseFlagKeys(item, inFlags));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    reverseFlagKeys(inner, inFlags || key === "flags"),
  ]);
  return Object.fromEntries(inFlags ? entries.reverse() : entries);
}

/** Documents as they come out of the database. */
export function asLoaded(documents, { flagOrder }) {
  return flagOrder === "reversed" ? reverseFlagKeys(documents, false) : documents;
}
