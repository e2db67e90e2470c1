import * as v from "valibot";
import { filledIn, listOf } from "../../basics/fields";
import { memoByObject } from "../../basics/memo";
import { parse, refuse, refuseAs } from "../../basics/refusal";
import type { Action, Command, CommandOf, CommandRule, PlainRule, RollChange } from "../rules/command";
import { NewRunner, slotFieldsOf } from "../rules/inputs";
import { ownCommandsOf, type Procedure } from "../rules/procedure";
import type { Chase } from "../state/chase";
import { ownSlotsOf, slotsOf } from "../state/slots";
import { CREW_COMMANDS } from "./crews";
import { actionRulesOf, CHECK_COMMANDS } from "./open-checks";
import { RUNNER_COMMANDS } from "./runners";
import { FATE, HERO_POINT, REROLL } from "./second-chances";
import { CHASE_COMMANDS } from "./whole-chase";

// All the commands of a chase: those that every procedure has, and its own.

const SHARED_COMMANDS = [
  ...CHECK_COMMANDS,
  ...RUNNER_COMMANDS,
  ...CREW_COMMANDS,
  ...CHASE_COMMANDS,
  FATE,
  HERO_POINT,
  REROLL,
];

export type SharedCommand = CommandOf<(typeof SHARED_COMMANDS)[number]>;
export type SharedCommandOf<Name extends SharedCommand["do"]> = Extract<SharedCommand, { do: Name }>;

export function isCommand<Name extends SharedCommand["do"]>(
  command: Command,
  name: Name,
): command is SharedCommandOf<Name> {
  return command.do === name;
}

function buildCommands(procedure: Procedure): ReadonlyMap<string, CommandRule> {
  const { options = {}, add = {} } = procedure.moreFields ?? {};
  const runner = v.object({ ...NewRunner.entries, ...procedure.traits });
  const actions = actionRulesOf(procedure).map(({ schema }) => v.strictObject(schema.entries));
  const more: Partial<Record<string, v.ObjectEntries>> = {
    options: v.partial(v.object(options)).entries,
    add: v.partial(v.object({ ...add, runner, runners: listOf(runner) })).entries,
    edit: v.partial(v.object({ ...procedure.traits })).entries,
    ask: { action: v.variant("do", actions) },
    answer: v.partial(v.object(slotFieldsOf(procedure))).entries,
    reroll: { slot: v.optional(v.picklist(slotsOf(procedure))) },
  };
  const rules = [...SHARED_COMMANDS, ...ownCommandsOf(procedure)];
  return new Map(
    rules.map((rule) => {
      const name = rule.schema.entries.do.literal;
      const schema = v.strictObject({ ...rule.schema.entries, ...more[name] });
      // With more fields, it is still the command that its rule takes.
      return [name, { ...rule, schema } as CommandRule];
    }),
  );
}

export const commandsOf = memoByObject(buildCommands);

export function ruleFor(procedure: Procedure, command: { do: string }): CommandRule {
  return commandsOf(procedure).get(command.do) ?? refuse(procedure.noSuchCommand, { command: command.do });
}

const Named = v.looseObject({ do: v.string() });

/** Checks a command from outside. A field that it only has in the `others` is ignored, so one macro can serve them all. */
export function readCommand(procedure: Procedure, input: unknown, others: readonly Procedure[] = []): Command {
  const given = parse(Named, input);
  const sameNamed = [procedure, ...others].flatMap((some) => commandsOf(some).get(given.do) ?? []);
  if (sameNamed.length === 0)
    refuseAs("invalid", "invalid.choice", { field: "do", received: `"${given.do}"`.slice(0, 40) });
  const { schema } = ruleFor(procedure, given);
  const isForeign = (field: string): boolean =>
    !(field in schema.entries) &&
    (sameNamed.some((rule) => field in rule.schema.entries) ||
      ("from" in schema.entries && others.flatMap(ownSlotsOf).includes(field)));
  const own = filledIn(given, (field) => !isForeign(field));
  return parse(schema, own);
}

export function isAction(procedure: Procedure, command: Command): command is Action {
  return ruleFor(procedure, command).kind === "action";
}

export function isRollChange(procedure: Procedure, command: Command): command is RollChange {
  return ruleFor(procedure, command).kind === "rollChange";
}

/** It rolls a runner's own check: an action, or the answer to an open check. */
export function isCheck(procedure: Procedure, command: Command): boolean {
  return isAction(procedure, command) || command.do === "answer";
}

/** Names the stretch of play that a command belongs to, so that a late one cannot land in the next. */
export function momentFor(procedure: Procedure, chase: Chase, command: Command): string {
  const rule: Pick<PlainRule, "momentOf"> = ruleFor(procedure, command);
  return rule.momentOf?.(chase, command) ?? procedure.momentOf(chase);
}
