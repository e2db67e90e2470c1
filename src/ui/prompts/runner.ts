import { t } from "../../foundry/i18n";
import type { Chase } from "../../rules/chase";
import { profileOf, type Rating } from "../../rules/dice/profile";
import { checksOf } from "../../rules/dice/sheet";
import { parse } from "../../rules/refusal";
import { isNpc, Traits, type Lookups, type Runner } from "../../rules/runner";
import { writeRating } from "../../rules/typed-number";
import type { Values } from "../form";
import { showPanel } from "../panel";

/** A number left empty is the actor's own, or average. */
export async function editRunner(
  runner: Runner,
  { rules, dice }: Pick<Chase, "rules" | "dice">,
  lookups: Lookups,
  save: (traits: Traits) => unknown,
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
  const read = ({ ratings, owner, ...values }: Values): Traits => {
    const numbers = Object.entries(Object(ratings) as Record<number, Rating | number>).map(([index, rating]) => ({
      profile,
      id: checks[Number(index)]?.id,
      ...(typeof rating === "number" ? { bonus: rating } : rating),
    }));
    const owners = owner === undefined ? runner.owners : [owner].filter(Boolean);
    return parse(Traits, {
      ...runner,
      ...values,
      owners,
      numbers: [...runner.numbers.filter((number) => !typed.includes(number)), ...numbers],
    });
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
      actions: { save: (_, values) => save(read(values())) },
    }),
  });
}
