/** The words that dnd5e and pf2e have for one type of damage, or for its nearest. */
const EQUIVALENTS = [
  ["lightning", "electricity"],
  ["thunder", "sonic"],
  ["psychic", "mental"],
  ["necrotic", "void"],
  ["bludgeoning", "falling"],
];

/** The id of the game's type that a word names. `labels` has each type's name in the world's language, by its id. */
export function findDamageType(word: string | undefined, labels: Record<string, string>): string | undefined {
  const wanted = word?.toLowerCase();
  if (!wanted) return undefined;
  const words = EQUIVALENTS.find((group) => group.includes(wanted)) ?? [wanted];
  // German joins the type to the word for damage.
  const isNamed = (label: string): boolean => wanted.replace(/schaden$/, "") === label.toLowerCase();
  return Object.entries(labels).find(([id, label]) => words.includes(id) || isNamed(label))?.[0];
}
