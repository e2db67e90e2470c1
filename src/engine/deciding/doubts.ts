import { filledIn, SIDES } from "../../basics/fields";
import { phrase, type Phrase } from "../../basics/phrase";
import { unlessRefused } from "../../basics/refusal";
import { couldGive } from "../../dice/distribution";
import { isCommand, readCommand } from "../commands";
import { findRoll, rollsIn } from "../log/rolls";
import { chaseOf, type Timeline } from "../log/timeline";
import type { Command } from "../rules/command";
import type { RollNeed } from "../rules/draft";
import type { Procedure, Situation } from "../rules/procedure";
import type { Lookups } from "../runners/runner";
import { slotsOf } from "../state/slots";
import { rollsOf, specIfKnown } from "./dry-run";

// What the rules allow, but is likelier a slip of the finger. The window asks before it sends any of these.

/** A table's own bonuses can take a check this far from the numbers that the module knows. */
const LEEWAY = { check: 10, initiative: 2, damage: 0 };

function totalFieldsOf({ procedure }: Situation): string[] {
  return [...slotsOf(procedure), ...SIDES, "totals"];
}

/** Why a typed total is hard to believe. `shift` is how far the table's bonuses are above the usual ones. */
function doubtTotal(need: RollNeed, total: number, shift: number): Phrase | undefined {
  const spec = specIfKnown(need);
  const kind = need.purpose === "initiative" || need.purpose === "damage" ? need.purpose : "check";
  const leeway = { below: LEEWAY[kind], above: LEEWAY[kind] + (kind === "check" ? Math.max(0, shift) : 0) };
  return spec && !couldGive(spec, total, leeway) ? phrase("doubt.total", { total, dice: spec.dice }) : undefined;
}

/** The rolls that a command would take, had none of its totals been typed. */
function rollsBehind(situation: Situation, command: Command): RollNeed[] {
  const untyped = filledIn(command, (field) => !totalFieldsOf(situation).includes(field));
  return [...rollsOf(situation, { ...untyped, do: command.do })];
}

/** Each typed total of a command, with the roll that it stands for. */
function typedIn(situation: Situation, timeline: Timeline, command: Command): { need?: RollNeed; total: unknown }[] {
  if (isCommand(command, "reroll")) {
    const roll = findRoll(timeline, ({ id }) => id === command.roll);
    const { before, entry } = roll?.step ?? {};
    if (!roll || !before || entry?.kind !== "step" || !entry.command) return [];
    // A dry run leaves out the damage of mishaps.
    const place = rollsIn(roll.step)
      .filter(({ slot }) => slot !== "damage")
      .findIndex(({ id }) => id === roll.id);
    const rolled = readCommand(situation.procedure, entry.command);
    return [{ need: rollsBehind({ ...situation, chase: before }, rolled)[place], total: command.total }];
  }
  const fields = filledIn(command);
  if (!totalFieldsOf(situation).some((field) => field in fields)) return [];
  const totals = [...(command.totals ?? [])];
  // The GM's correction of a number that is named as a slot is no command at all without it.
  return (unlessRefused(() => rollsBehind(situation, command)) ?? []).map((need, place) => {
    // An answer's first roll is always its `total`.
    const field = command.do === "answer" && place === 0 ? "total" : need.slot;
    return { need, total: field === "totals" ? totals.shift() : fields[field] };
  });
}

/** Why a command may be a slip, if it may. It can throw the command's Refusal. */
export function doubtOf(
  procedure: Procedure,
  timeline: Timeline,
  command: Command,
  lookups: Lookups,
): Phrase | undefined {
  const chase = chaseOf(timeline);
  const doubts = typedIn({ procedure, chase, lookups }, timeline, command).map(({ need, total }) =>
    need && typeof total === "number" ? doubtTotal(need, total, chase.dice.shift) : undefined,
  );
  return doubts.find(Boolean) ?? procedure.doubt?.(chase, command);
}
