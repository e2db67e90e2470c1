import { t } from "../../foundry/i18n";
import { withChangedNumbers } from "../../foundry/runners";
import type { Chase } from "../../rules/chase";
import { profileOf, type Rating } from "../../rules/dice/profile";
import { checksOf } from "../../rules/dice/sheet";
import { parse } from "../../rules/refusal";
import { changes } from "../../rules/rulings";
import { isNpc, Traits, type Lookups, type Runner } from "../../rules/runner";
import { writeRating } from "../../rules/typed-number";
import type { Values } from "../form";
import { showPanel } from "../panel";

/** A number left empty is the actor's own, or average. Only what the GM changes is saved. */
export async function editRunner(
  runner: Runner,
  { rules, dice }: Pick<Chase, "rules" | "dice">,
  lookups: Lookups,
  save: (changed: Partial<Traits>) => unknown,
): Promise<void> {
  const profile = profileOf(dice).id;
  const usable = checksOf({ ...runner, numbers: [] }, dice, lookups).filter(({ uses }) => uses.length > 0);
  const typedFor = (id: string): Traits["numbers"][number] | undefined =>
    runner.numbers.find((number) => number.profile === profile && number.id === id);
  const typed = usable.map(({ id }) => typedFor(id));
  const checks = usable.map((check, index) => ({
    ...check,
    usual: check.extra ?? writeRating(check),
    typed: typed[index] && writeRating(typed[index]),
  }));
  const read = ({ ratings, owner, ...values }: Values): Partial<Traits> => {
    const numbers = Object.entries(Object(ratings) as Record<number, Rating | number>).map(([index, rating]) => ({
      profile,
      id: checks[Number(index)]?.id,
      ...(typeof rating === "number" ? { bonus: rating } : rating),
    }));
    const owners = owner === undefined ? runner.owners : [owner].filter(Boolean);
    const edited = [...runner.numbers.filter((number) => !typed.includes(number)), ...numbers];
    const traits = parse(Traits, { ...runner, ...values, owners, numbers: edited });
    // The same numbers in another order are no change.
    traits.numbers = withChangedNumbers(runner.numbers, runner.numbers, traits.numbers);
    return changes(Object.keys(Traits.entries), traits, runner) ?? {};
  };
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ id, name }));
  await showPanel({
    form: "runner",
    key: runner.id,
    title: t("runner.editTitle", { name: runner.name }),
    contents: () => ({
      runner,
      rules,
      profile,
      checks,
      players,
      skills: runner.skills.join(", "),
      npc: isNpc(runner, lookups),
      actions: {
        save: (_, values) => {
          const changed = read(values());
          return Object.keys(changed).length === 0 || save(changed);
        },
      },
    }),
  });
}
