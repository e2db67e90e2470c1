import * as v from "valibot";
import { Id, Text } from "../../../basics/fields";
import { unlessRefused } from "../../../basics/refusal";
import { obstacleIfNamed } from "../../../engine/rules/approaches";
import {
  byTheirRunner,
  commandSchema,
  defineAction,
  rolledByTheirRunner,
  type CommandOf,
} from "../../../engine/rules/command";
import { Index, ROLL_FIELDS } from "../../../engine/rules/inputs";
import { getRunner } from "../../../engine/state/chase";
import { attack } from "./attack";
import type { ClockChase, ClockDraft } from "./chase";
import { DEEDS, type ClockFact, type FactOf } from "./facts";
import { contest, createObstacle, evade, run, startAction } from "./tactics";
import { chooseObstacle, type TacticCommand } from "./targets";

// What a runner can do in a clock chase.

const BY = { by: Id };
/** The GM can make an action free, or let it work without a roll. */
const TACTIC_FIELDS = { ...ROLL_FIELDS, free: v.boolean(), waive: v.boolean(), idea: v.boolean() };

function actedIn(facts: ClockFact[]): FactOf<"acted"> | undefined {
  return facts.find((fact) => fact.is === "acted");
}

/** A result that was set aside stays so. */
function withAside<Given extends TacticCommand>(command: Given, facts: ClockFact[]): Given {
  const acted = actedIn(facts);
  return { ...command, aside: acted?.aside && { narrator: acted.aside, text: acted.text } };
}

// When one is decided again, an action that left its aim to the rules must not find another.
export const TACTIC_COMMANDS = [
  defineAction({
    schema: commandSchema("run", BY, { ...TACTIC_FIELDS, risky: v.boolean(), approach: Index }),
    players: rolledByTheirRunner("approach"),
    decide: (draft: ClockDraft, command) => run(draft, startAction(draft, command), command),
    obstacleOf: (chase: ClockChase, command) => obstacleIfNamed(chase, command, chase.roundObstacle),
    canBeFree: true,
    isSure: (chase: ClockChase, { risky = chase.risky }) => !risky,
  }),
  defineAction({
    schema: commandSchema("pass", BY, { text: Text }),
    players: byTheirRunner("text"),
    decide(draft: ClockDraft, command) {
      draft.add(startAction(draft, command).acted);
    },
  }),
  defineAction({
    schema: commandSchema("attack", BY, { ...TACTIC_FIELDS, target: Id }),
    players: rolledByTheirRunner("target"),
    decide: (draft: ClockDraft, command) => attack(draft, startAction(draft, command), command),
    canBeFree: true,

    again(command, facts: ClockFact[]) {
      const { rolls, target = command.target } = actedIn(facts) ?? {};
      return { against: rolls?.against?.total, ...command, target, check: rolls?.total?.check };
    },
  }),
  defineAction({
    schema: commandSchema("obstacle", BY, TACTIC_FIELDS),
    players: rolledByTheirRunner(),
    decide: (draft: ClockDraft, command) => createObstacle(draft, startAction(draft, command), command),
    canBeFree: true,

    again: withAside,
  }),
  defineAction({
    schema: commandSchema("contest", BY, { ...TACTIC_FIELDS, target: Id, what: v.picklist(DEEDS) }),
    players: rolledByTheirRunner("target", "what"),
    decide: (draft: ClockDraft, command) => contest(draft, startAction(draft, command), command),
    canBeFree: true,

    again(command, facts: ClockFact[]) {
      const acted = actedIn(facts);
      return acted ? { ...command, target: acted.target, what: acted.what } : command;
    },
  }),
  defineAction({
    schema: commandSchema("evade", BY, { ...TACTIC_FIELDS, obstacle: Id, approach: Index }),
    players: rolledByTheirRunner("obstacle", "approach"),
    decide: (draft: ClockDraft, command) => evade(draft, startAction(draft, command), command),
    obstacleOf(chase: ClockChase, command) {
      const faced = unlessRefused(() => chooseObstacle(chase, getRunner(chase, command.by).side, command));
      return obstacleIfNamed(chase, command, faced?.tn ? undefined : faced?.hazard);
    },
    canBeFree: true,

    again: (command, facts: ClockFact[]) => ({ ...withAside(command, facts), obstacle: actedIn(facts)?.obstacle }),
  }),
];
export type ClockAction = CommandOf<(typeof TACTIC_COMMANDS)[number]>;
