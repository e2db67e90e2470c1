import * as v from "valibot";
import { changes, filledIn } from "../../../basics/fields";
import { phrase } from "../../../basics/phrase";
import { parse } from "../../../basics/refusal";
import { diceKindOf } from "../../../dice/presets";
import type { Dice, Purpose, Rating } from "../../../dice/profile";
import { TraitsInput } from "../../../engine/rules/inputs";
import { isCreature } from "../../../engine/runners/creatures";
import { TEMPERS, type Lookups, type Runner, type Traits } from "../../../engine/runners/runner";
import { checksOf } from "../../../engine/runners/sheet";
import { withChangedNumbers } from "../../../foundry/actors/runners";
import { checkLabel, t } from "../../../foundry/i18n";
import { explainedTick } from "../../parts/controls";
import type { Field, Fields, Form } from "../../parts/form";
import { paragraph } from "../../parts/notice";
import { confirming, showPrompt } from "../../parts/prompt";
import { readList, readNumber } from "../../parts/typed-number";
import { setupOf } from "../../setup/procedure-setup";
import type { GmDialogs } from "../dialogs";
import { readRating, writeRating } from "./typed-rating";

type Numbers = Traits["numbers"];

/** A sheet has a dozen checks for these, which would crowd the prompt. */
const RARELY_RETYPED: Purpose[] = ["charm", "lore", "nature", "ride"];

function readBonus(text: string, label: string): Rating | undefined {
  const bonus = readNumber(text, label);
  return bonus === undefined ? undefined : { bonus };
}

/** A number left empty is the actor's own, or average. */
function numberFields(form: Form, runner: Runner, dice: Dice, lookups: Lookups): Fields<Numbers> {
  const { id: profile, words } = diceKindOf(dice);
  const usable = checksOf({ ...runner, numbers: [] }, dice, lookups).filter(({ uses, origin }) =>
    uses.some((use) => origin !== "sheet" || !RARELY_RETYPED.includes(use)),
  );
  const rows = usable.map((check, index) => {
    const { id, label, missing, extra } = check;
    const typed = runner.numbers.find((number) => number.profile === profile && number.id === id);
    const reader = check.dice === undefined ? readBonus : readRating;
    const field = form.typed(`rating-${index}`, checkLabel(id, label), reader, {
      value: typed && writeRating(typed),
      placeholder: missing ? t("runner.lacks", { path: missing }) : (extra ?? writeRating(check)),
    });
    return { id, typed, field };
  });
  const read = (): Numbers => [
    ...runner.numbers.filter((number) => !rows.some(({ typed }) => typed === number)),
    ...rows.flatMap(({ id, field }) => {
      const rating = field.read();
      return rating ? { profile, id, ...rating } : [];
    }),
  ];
  const meaning = words && paragraph(t("runner.numbersAre", { what: phrase(words.number) }));
  return { items: [meaning, rows.map(({ field }) => field)], read };
}

function ownerField(form: Form, { owners, snapshot }: Runner): Field<string[]> {
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ id, value: [id], label: name }));
  const nobody = { value: [], label: t(snapshot ? "runner.actorsOwners" : "runner.gmOnly") };
  return form.choice<string[]>("owner", t("runner.player"), [nobody, ...players], { initial: owners[0] });
}

/** Only what the GM changes is saved. */
export async function editRunner(
  runner: Runner,
  { procedure, dice, lookups, isWanted }: Parameters<GmDialogs["editRunner"]>[1],
  save: (changed: Partial<Traits>) => unknown,
): Promise<void> {
  const heading = { id: `runner ${runner.id}`, title: t("runner.editTitle", { name: runner.name }), isWanted };
  await showPrompt(heading, (controls) => {
    const { form } = controls;
    const name = form.text("name", t("runner.name"), { value: runner.name });
    const owner = ownerField(form, runner);
    const own = setupOf(procedure).runnerFields?.(form, runner, lookups);
    const creature =
      (runner.token ?? runner.actor)
        ? undefined
        : explainedTick(form, "creature", "runner.creature", isCreature(runner));
    const numbers = numberFields(form, runner, dice, lookups);
    const skills = form.typed("skills", t("runner.skills"), readList, {
      value: runner.skills.join(", "),
      hint: t(diceKindOf(dice).has.skills ? "runner.skillsHint" : "runner.perceptionHint"),
    });
    const press = (): unknown => {
      const traits = parse(v.object({ ...TraitsInput.entries, ...procedure.traits }), {
        ...runner,
        name: name.require(),
        owners: owner.ifChanged() ?? runner.owners,
        ...filledIn({ ...own?.read(), creature: creature?.ifChanged() }),
        numbers: numbers.read(),
        skills: skills.read(),
      } satisfies Traits);
      // The same numbers in another order are no change.
      traits.numbers = withChangedNumbers(runner.numbers, runner.numbers, traits.numbers);
      const changed = changes<Traits>(traits, runner);
      return !changed || save(changed);
    };
    return {
      items: [name, owner, own?.items, creature, numbers.items, skills],
      buttons: controls.button({ ...confirming(), press }),
    };
  });
}

export function temperField(form: Form, { temper }: Runner): Field<Traits["temper"]> {
  const tempers = TEMPERS.map((value) => ({ value, label: t(`temper.${value}`) }));
  return form.choice("temper", t("runner.temper"), tempers, { initial: temper });
}
