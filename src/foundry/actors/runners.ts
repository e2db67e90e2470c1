import * as v from "valibot";
import { Amount, filledIn, Id, type Side } from "../../basics/fields";
import { parse, refuse } from "../../basics/refusal";
import { RatingInput } from "../../dice/inputs";
import { diceKindOf } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import { NewRunner } from "../../engine/rules/inputs";
import { DEFAULT_TRAITS, Traits, type Runner } from "../../engine/runners/runner";
import { adapterFor } from "../../systems/registry";
import { flagsOf, MODULE_ID } from "../module";
import { ownTraits } from "../procedures";
import { whileOnline } from "../transport/connection";
import { appearanceOf, seeNow } from "./appearance";
import { actorOf, findDocument, isHiddenInCombat, playersOf } from "./documents";
import { sheetOf } from "./lookups";

const { side: _side, snapshot: _snapshot, numbers, ...given } = NewRunner.entries;

/** A runner as a macro or the set-up gives it: a token, an actor or a name, and anything to override. */
export const RunnerInput = v.lazy(() =>
  v.partial(
    v.strictObject({
      ...ownTraits(),
      ...given,
      numbers: v.union([numbers, v.record(Id, v.union([Amount, RatingInput]))]),
    }),
  ),
);
export type RunnerInput = v.InferOutput<typeof RunnerInput>;

const Remembered = v.object({
  numbers: v.fallback(Traits.entries.numbers, []),
  skills: v.fallback(Traits.entries.skills, []),
});

export function numbersFor(input: NonNullable<RunnerInput["numbers"]>, dice: Pick<Dice, "profile">): Traits["numbers"] {
  if (Array.isArray(input)) return input;
  const profile = diceKindOf(dice);
  return Object.entries(input).map(([name, rating]) => {
    const check = profile.checks.find(({ id, label }) =>
      [id, label].some((known) => known?.toLowerCase() === name.toLowerCase()),
    );
    return {
      profile: profile.id,
      id: check?.id ?? refuse("refusal.noSuchCheck", { check: name }),
      ...(typeof rating === "number" ? { bonus: rating } : rating),
    };
  });
}

/** A token or an actor that is gone is an error, unless the input has a name to go on with. */
export async function resolveRunner(input: RunnerInput, side: Side, dice: Pick<Dice, "profile">): Promise<Runner> {
  const [tokenFound, actorFound] = await Promise.all([findDocument(input.token), findDocument(input.actor)]);
  const namedActor = actorFound instanceof Actor ? (actorFound as Actor.Implementation) : undefined;
  const token = tokenFound instanceof TokenDocument ? tokenFound : (namedActor?.token ?? undefined);
  const actor = token?.actor ?? namedActor;
  const uuid = input.token ?? input.actor;
  if (!token && !actor && input.name === undefined)
    return uuid ? refuse("refusal.noSuchDocument", { uuid }) : refuse("refusal.nameless");
  const { token: _token, actor: _actor, numbers, ...rest } = input;
  const overrides = filledIn(rest);
  // The base actor of an unlinked token that is gone lends its numbers, but must not take its harm.
  const isStandIn = input.token !== undefined && !token && actor?.prototypeToken.actorLink === false;
  const { hidden, ...looks } = appearanceOf(token, actor);
  const runner = parse(v.object({ ...ownTraits(), ...NewRunner.entries }), {
    ...DEFAULT_TRAITS,
    ...(actor && v.parse(Remembered, flagsOf(actor))),
    ...looks,
    nameFollows: input.name === undefined,
    imgFollows: input.img === undefined,
    token: token?.uuid,
    actor: actor && !actor.isToken && !isStandIn ? actor.uuid : undefined,
    id: token?.id ?? foundry.utils.randomID(),
    ...overrides,
    // A hidden token masks its runner by itself, for as long as it is hidden.
    ...(input.masked == null && token && !hidden && isHiddenInCombat(token) && { masked: true }),
    ...(numbers && { numbers: numbersFor(numbers, dice) }),
    side,
  });
  if (!token && !actor && !runner.members?.length) return runner;
  const now = seeNow(runner);
  const snapshot = {
    owners: actor ? playersOf(actor) : [],
    // A compendium's actor is not seen again, so what it says now is what counts.
    hidden: hidden || now.hidden.length > 0,
    sheet: actor && sheetOf(actor, dice),
  };
  return { ...runner, name: now.name, img: now.img, snapshot };
}

type Numbers = Traits["numbers"];

function isFor(some: Numbers[number]): (other: Numbers[number]) => boolean {
  return (other) => other.profile === some.profile && other.id === some.id;
}

/** The numbers that the GM changed from `shown` to `edited`, changed in the same way in another list. */
export function withChangedNumbers(numbers: Numbers, shown: Numbers, edited: Numbers): Numbers {
  const isIn = (list: Numbers, number: Numbers[number]): boolean => {
    const twin = list.find(isFor(number));
    return twin?.bonus === number.bonus && twin.dice === number.dice;
  };
  const [gone, fresh] = [shown.filter((one) => !isIn(edited, one)), edited.filter((one) => !isIn(shown, one))];
  return [...numbers.filter((number) => ![...gone, ...fresh].some(isFor(number))), ...fresh];
}

async function keepOn(actor: Actor.Implementation, numbers: Numbers, skills: string[]): Promise<void> {
  await whileOnline(() => actor.update({ flags: { [MODULE_ID]: { numbers, skills } } }));
}

/**
 * Changed numbers and skills go on the runner's own actor, and on an unlinked token's base actor where that lacks them.
 * A number that overrides the system's own is for this chase only, or it would hide every later change to the sheet.
 */
export async function rememberNumbers(runner: Runner, shown: Numbers, changed: Partial<Traits>): Promise<void> {
  const actor = actorOf(runner);
  const base = actor?.token?.baseActor;
  if (!actor || !(changed.numbers ?? changed.skills)) return;
  const isOwn = ({ profile, id }: Numbers[number]): boolean =>
    !adapterFor(profile)
      ?.read(actor)
      ?.checks.some((check) => check.id === id && !check.missing);
  const saved = v.parse(Remembered, flagsOf(actor));
  const numbers = withChangedNumbers(saved.numbers, shown, changed.numbers ?? shown).filter(isOwn);
  const skills = changed.skills ?? saved.skills;
  await keepOn(actor, numbers, skills);
  if (!base) return;
  const known = v.parse(Remembered, flagsOf(base));
  const fresh = numbers.filter((number) => !known.numbers.some(isFor(number)));
  await keepOn(base, [...known.numbers, ...fresh], known.skills.length > 0 ? known.skills : skills);
}
