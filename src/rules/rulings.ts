import { activeOn, findRunner, getActiveRunner, getRunner, isInChase, type Chase } from "./chase";
import { Options, type CommandOf } from "./commands";
import { finishPrey } from "./distance/resolve";
import { exact, frontOf, gapOf, toThirds } from "./distance/track";
import type { Draft } from "./draft";
import type { Entrant } from "./facts";
import { SIDES } from "./fields";
import { LIMITS } from "./limits";
import { named } from "./phrase";
import { refuse } from "./refusal";
import { Traits } from "./runner";

/** The fields of a command that differ from what is there. */
function changes<Fields extends object>(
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
function requireBetweenObstacles(chase: Chase): void {
  if (chase.rules === "distance" && chase.answers.length > 0) refuse("refusal.betweenObstacles");
}

export function edit(draft: Draft, command: CommandOf<"edit">): void {
  const traits = changes<Traits>(Object.keys(Traits.entries), command, getRunner(draft.chase, command.runner));
  if (traits?.mode !== undefined) requireBetweenObstacles(draft.chase);
  if (traits) draft.add({ is: "edited", runner: command.runner, traits });
}

export function setOptions(draft: Draft, command: CommandOf<"options">): void {
  const options = changes<Options>(Object.keys(Options.entries), command, draft.chase);
  if (options?.terrain) requireBetweenObstacles(draft.chase);
  if (options) draft.add({ is: "optionsSet", options });
}

/** Without a gap, a newcomer to a distance chase starts level with the last of its side. */
export function add(draft: Draft, { runner, gap }: CommandOf<"add">): void {
  const { chase } = draft;
  if (chase.runners.length >= LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
  if (findRunner(chase, runner.id)) refuse("refusal.repeatedId", { id: runner.id });
  const entrant: Entrant = { ...runner };
  if (chase.rules === "distance") {
    const last = Math.min(...activeOn(chase, runner.side).map(({ position }) => position));
    entrant.position = gap === undefined ? last : exact(frontOf(chase) + toThirds(gap));
  }
  draft.add({ is: "joined", runner: entrant });
}

export function remove(draft: Draft, { runner }: CommandOf<"remove">): void {
  if (isInChase(getRunner(draft.chase, runner))) draft.add({ is: "stateSet", runner, state: "out" });
  draft.add({ is: "left", runners: [runner] });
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

export function end(draft: Draft, { outcome, text }: CommandOf<"end">): void {
  if (draft.is("distance") && outcome !== "interrupted") finishPrey(draft, outcome);
  draft.add({ is: "ended", outcome, ruled: true, text: text || undefined });
}
