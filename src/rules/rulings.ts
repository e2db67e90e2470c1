import { activeOn, findRunner, getActiveRunner, getRunner, isInChase, type Chase } from "./chase";
import { Options, type CommandOf } from "./commands";
import { finishPrey, outcomeOf } from "./distance/resolve";
import { fitToTerrain } from "./distance/terrain-change";
import { exact, frontOf, gapOf, toThirds } from "./distance/track";
import type { Draft } from "./draft";
import type { Entrant } from "./facts";
import { SIDES } from "./fields";
import { LIMITS } from "./limits";
import { distinctName } from "./names";
import { named } from "./phrase";
import { refuse } from "./refusal";
import { Traits, type Runner } from "./runner";

/** The fields of a command that differ from what is there. */
export function changes<Fields extends object>(
  fields: string[],
  command: Partial<Fields>,
  current: Fields,
): Partial<Fields> | null {
  const old = new Map(Object.entries(current));
  const differing = Object.entries(command).filter(
    ([field, value]) =>
      fields.includes(field) && value !== undefined && JSON.stringify(value) !== JSON.stringify(old.get(field)),
  );
  // Every entry comes from `command`, which fromEntries cannot know.
  return differing.length > 0 ? (Object.fromEntries(differing) as Partial<Fields>) : null;
}

/** D2 and D8. An obstacle that nobody has answered still counts as between obstacles. */
export function requireBetweenObstacles(chase: Chase): void {
  if (chase.rules === "distance" && chase.answers.length > 0) refuse("refusal.betweenObstacles");
}

export function edit(draft: Draft, command: CommandOf<"edit">): void {
  const { chase, lookups } = draft;
  const runner = findRunner(chase, command.runner) ?? getRunner(chase, command.runner);
  const looks = lookups.looks(runner);
  const traits = changes<Traits>(Object.keys(Traits.entries), command, { ...runner, ...looks });
  if (!traits) return;
  // Of someone who has left, only the mask can change.
  if (Object.keys(traits).some((trait) => trait !== "masked")) getRunner(chase, runner.id);
  if (traits.mode !== undefined) requireBetweenObstacles(chase);
  // What is shown now is what players go on seeing whenever its token is hidden.
  draft.add({ is: "edited", runner: runner.id, traits, looks: traits.masked === false ? looks : undefined });
}

export function setOptions(draft: Draft, command: CommandOf<"options">): void {
  const was = draft.chase.terrain;
  const options = changes<Options>(Object.keys(Options.entries), command, draft.chase);
  if (options?.terrain) requireBetweenObstacles(draft.chase);
  if (options) draft.add({ is: "optionsSet", options });
  if (options?.terrain && draft.is("distance")) fitToTerrain(draft, was);
}

/** Without a gap, a newcomer to a distance chase starts level with the last of its side. */
function join(draft: Draft, runner: Runner, gap: number | undefined): void {
  const { chase, lookups } = draft;
  if (findRunner(chase, runner.id)) refuse("refusal.repeatedId", { id: runner.id });
  const departed = chase.departed.filter(({ token }) => !token || token !== runner.token);
  const entrant: Entrant = { ...runner, name: distinctName(runner, [...chase.runners, ...departed], lookups) };
  if (chase.rules === "distance") {
    const last = Math.min(...activeOn(chase, runner.side).map(({ position }) => position));
    entrant.position = gap === undefined ? last : exact(frontOf(chase) + toThirds(gap));
  }
  draft.add({ is: "joined", runner: entrant });
}

export function requireRoom({ runners }: Chase, newcomers: number): void {
  if (runners.length + newcomers > LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
}

/** Several join together or not at all. */
export function add(draft: Draft, { runner, runners = [], gap }: CommandOf<"add">): void {
  const newcomers = runner ? [runner, ...runners] : runners;
  if (newcomers.length === 0) refuse("invalid.missing", { field: "runner" });
  requireRoom(draft.chase, newcomers.length);
  for (const newcomer of newcomers) join(draft, newcomer, gap);
}

/** With the last prey goes anyone to catch, so neither side wins. */
export function remove(draft: Draft, { runner }: CommandOf<"remove">): void {
  if (isInChase(getRunner(draft.chase, runner))) draft.add({ is: "stateSet", runner, state: "out" });
  draft.add({ is: "left", runners: [runner] });
  if (!draft.chase.runners.some(({ side, state }) => side === "prey" && state !== "out"))
    draft.add({ is: "ended", outcome: "interrupted" });
}

export function bringBack(draft: Draft, { runner }: CommandOf<"back">): void {
  if (isInChase(getRunner(draft.chase, runner))) refuse("refusal.stillIn", { name: named(runner) });
  draft.add({ is: "stateSet", runner, state: "running" });
}

/** Both chases need both sides. Those who stay keep their gaps, whichever hunters leave. */
export function split(draft: Draft, { runners }: CommandOf<"split">): void {
  const before = draft.chase;
  requireBetweenObstacles(before);
  for (const id of runners) {
    if (getActiveRunner(before, id).state === "found") refuse("refusal.ruleOnFound", { name: named(id) });
  }
  for (const side of SIDES) {
    const leaving = activeOn(before, side).map(({ id }) => runners.includes(id));
    if (!leaving.includes(true) || !leaving.includes(false)) refuse("refusal.splitSides");
  }
  draft.add({ is: "left", runners: [...new Set(runners)], split: true });
  if (before.rules !== "distance" || !draft.is("distance")) return;
  const front = frontOf(draft.chase);
  for (const prey of activeOn(draft.chase, "prey")) {
    const position = exact(front + gapOf(before, prey));
    if (position !== prey.position) draft.add({ is: "placed", runner: prey.id, position });
  }
}

/** The ruling is for the prey who are still running. Those who have met their fate keep it (D12). */
export function end(draft: Draft, { outcome, text }: CommandOf<"end">): void {
  const ending = { is: "ended", ruled: true, text: text || undefined } as const;
  if (draft.is("distance") && outcome !== "interrupted") {
    finishPrey(draft, outcome);
    draft.add({ ...ending, outcome: outcomeOf(draft.chase) });
  } else draft.add({ ...ending, outcome });
}
