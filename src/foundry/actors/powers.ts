import * as v from "valibot";
import { portrait } from "../../basics/portrait";
import type { Dice } from "../../dice/profile";
import { PowerInput } from "../../engine/rules/inputs";
import type { Power } from "../../engine/runners/power";
import { adapterFor, currentAdapter } from "../../systems/registry";
import { reportFailure } from "../failures";
import { allRulings, withRuling } from "../storage/rulings";

// The powers on an actor's sheet (S1).

type Profiled = Pick<Dice, "profile">;

/** In a system without an adapter, items of these types say what a character is, and are nothing to use. */
const PASSIVE_TYPES = /^(skill|class|subclass|race|ancestry|species|background|language|hindrance|armou?r)$/i;

function itemsOf(actor: Actor.Implementation): Power[] {
  return actor.items.contents
    .filter(({ type }) => !PASSIVE_TYPES.test(type))
    .map(({ id, name, img }) => ({ id: id ?? name, label: name, img: img ?? undefined }));
}

/** Another module's adapter may give anything. A difficulty only holds for the dice that its numbers go with. */
function checked(given: unknown, { profile }: Profiled): Power | undefined {
  const { success, output } = v.safeParse(PowerInput, given);
  if (!success) return undefined;
  return { ...output, img: portrait(output.img), difficulty: adapterFor(profile) ? output.difficulty : undefined };
}

/** An item that its adapter cannot read must not stop the chase. */
function unlessFailing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

function listed(actor: Actor.Implementation): Power[] {
  return unlessFailing(() => (currentAdapter()?.powers?.listOf ?? itemsOf)(actor)) ?? [];
}

export function powersOnSheet(actor: Actor.Implementation, dice: Profiled): Power[] {
  const rulings = allRulings();
  return listed(actor)
    .flatMap((given) => checked(given, dice) ?? [])
    .map((power) => withRuling(power, rulings));
}

export function powerOnSheet(actor: Actor.Implementation, dice: Profiled, id: string): Power | undefined {
  const find = currentAdapter()?.powers?.find;
  const power = checked(find ? unlessFailing(() => find(actor, id)) : listed(actor).find((one) => one.id === id), dice);
  return power?.kind ? power : power && withRuling(power, allRulings());
}
