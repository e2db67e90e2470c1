import * as v from "valibot";
import { profileOf, Rating, type Dice } from "../rules/dice/profile";
import { Amount, Id, type Side } from "../rules/fields";
import { parse, refuse } from "../rules/refusal";
import { DEFAULT_TRAITS, Runner, Traits } from "../rules/runner";
import { adapterFor } from "../systems/registry";
import { actorOf, isSecret, playersOf, sheetOf } from "./lookups";
import { flagsOf, MODULE_ID } from "./module";

const { side: _side, snapshot: _snapshot, numbers, ...given } = Runner.entries;

/** A runner as a macro or the set-up gives it: a token, an actor or a name, and anything to override. */
export const RunnerInput = v.partial(
  v.strictObject({ ...given, numbers: v.union([numbers, v.record(Id, v.union([Amount, Rating]))]) }),
);
export type RunnerInput = v.InferOutput<typeof RunnerInput>;

const Remembered = v.object({
  numbers: v.fallback(Traits.entries.numbers, []),
  skills: v.fallback(Traits.entries.skills, []),
});

/** Neither a video nor a wildcard can be shown as a portrait. */
function portrait(source: string | null | undefined): string | undefined {
  return source && !/\*|\.(webm|mp4|m4v|ogv)$/i.test(source) ? source : undefined;
}

/** Tokens give the name and face, never the actor behind them: those may be a secret. */
function describe(
  token: TokenDocument.Implementation | undefined,
  actor: Actor.Implementation | undefined,
): Partial<Runner> {
  const shown = token ?? actor?.prototypeToken;
  const open = actor && playersOf(actor).length > 0 ? actor : undefined;
  const img = portrait(shown?.texture.src);
  return {
    ...(actor && v.parse(Remembered, flagsOf(actor))),
    name: shown?.name || (token ? open : actor)?.name || "?",
    img: img && img !== CONST.DEFAULT_TOKEN ? img : portrait(open?.img),
    token: token?.uuid,
    actor: actor && !actor.isToken ? actor.uuid : undefined,
  };
}

export function numbersFor(input: NonNullable<RunnerInput["numbers"]>, dice: Pick<Dice, "profile">): Traits["numbers"] {
  if (Array.isArray(input)) return input;
  const profile = profileOf(dice);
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

async function find(uuid: string | undefined): Promise<unknown> {
  // A malformed UUID throws, where an unknown one gives null.
  return uuid === undefined ? undefined : await fromUuid(uuid).catch(() => null);
}

/** A token or an actor that is gone is an error, unless the input has a name to go on with. */
export async function resolveRunner(input: RunnerInput, side: Side, dice: Pick<Dice, "profile">): Promise<Runner> {
  const [tokenFound, actorFound] = await Promise.all([find(input.token), find(input.actor)]);
  const namedActor = actorFound instanceof Actor ? (actorFound as Actor.Implementation) : undefined;
  const token = tokenFound instanceof TokenDocument ? tokenFound : (namedActor?.token ?? undefined);
  const actor = token?.actor ?? namedActor;
  const uuid = input.token ?? input.actor;
  if (!token && !actor && input.name === undefined)
    refuse(uuid ? "refusal.noSuchDocument" : "refusal.nameless", { uuid: uuid ?? "" });
  const { token: _token, actor: _actor, numbers, ...rest } = input;
  const overrides = Object.fromEntries(Object.entries<unknown>(rest).filter(([, value]) => value !== undefined));
  return parse(Runner, {
    ...DEFAULT_TRAITS,
    ...describe(token, actor),
    id: token?.id ?? foundry.utils.randomID(),
    ...overrides,
    ...(numbers && { numbers: numbersFor(numbers, dice) }),
    side,
    snapshot: (token ?? actor) && {
      owners: actor ? playersOf(actor) : [],
      hidden: token ? isSecret(token) : false,
      sheet: actor && sheetOf(actor, dice),
    },
  });
}

/**
 * Typed numbers go on the runner's own actor, and on an unlinked token's base actor where that lacks them. One that
 * overrides the system's own is for this chase only, or it would hide every later change to the sheet.
 */
export async function rememberNumbers(runner: Runner): Promise<void> {
  const actor = actorOf(runner);
  const base = actor?.token?.baseActor;
  if (!actor) return;
  const numbers = runner.numbers.filter(
    ({ profile, id }) =>
      !adapterFor(profile)
        ?.read(actor)
        ?.checks.some((check) => check.id === id && !check.missing),
  );
  const { skills } = runner;
  await actor.update({ flags: { [MODULE_ID]: { numbers, skills } } });
  if (!base) return;
  const known = v.parse(Remembered, flagsOf(base));
  const fresh = numbers.filter(
    ({ profile, id }) => !known.numbers.some((old) => old.profile === profile && old.id === id),
  );
  await base.update({
    flags: {
      [MODULE_ID]: { numbers: [...known.numbers, ...fresh], skills: known.skills.length > 0 ? known.skills : skills },
    },
  });
}
