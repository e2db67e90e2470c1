import * as v from "valibot";
import { changes, Id, listOf } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { named } from "../../basics/phrase";
import { refuse, refuseAs } from "../../basics/refusal";
import { ANY_TIME, commandSchema, defineCommand, hasOnly } from "../rules/command";
import type { Draft } from "../rules/draft";
import { NewRunner, TraitsInput } from "../rules/inputs";
import type { Procedure } from "../rules/procedure";
import { checkCrews } from "../runners/crews";
import { distinctName } from "../runners/groups";
import type { Runner, Traits } from "../runners/runner";
import {
  findRunner,
  getActiveRunner,
  getKnownRunner,
  getRunner,
  isInChase,
  peopleIn,
  type Chase,
} from "../state/chase";
import { isStoppedBySheet } from "../state/stops";
import { board, requireNotFound } from "./crews";

// The GM's commands about who is in the chase.

export function requireRoom({ runners }: Chase, newcomers: number): void {
  if (runners.length + newcomers > LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
}

/** The newcomer, under a name that tells it from the others. */
function withDistinctName({ chase, lookups }: Draft, runner: Runner): Runner {
  if (findRunner(chase, runner.id)) refuse("refusal.repeatedId", { id: runner.id });
  const departed = chase.departed.filter(({ token }) => !token || token !== runner.token);
  return { ...runner, name: distinctName(runner, [...chase.runners, ...departed], lookups) };
}

export const RUNNER_COMMANDS = [
  defineCommand({
    schema: commandSchema("out", { runner: Id }, {}),
    momentOf: ANY_TIME,
    decide(draft, { runner }) {
      draft.add({ is: "stateSet", runner: getActiveRunner(draft.chase, runner).id, state: "out" });
    },
  }),
  defineCommand({
    schema: commandSchema("back", { runner: Id }, {}),
    momentOf: ANY_TIME,
    decide(draft, { runner }) {
      if (isInChase(getRunner(draft.chase, runner))) refuse("refusal.stillIn", { name: named(runner) });
      draft.add({ is: "stateSet", runner, state: "running" });
    },
  }),
  // Every command begins by noting who is stopped, and this one does nothing else.
  defineCommand({ schema: commandSchema("readSheets", {}, {}), momentOf: ANY_TIME, decide: () => undefined }),
  defineCommand({
    schema: commandSchema("runOn", { runner: Id }, {}),
    momentOf: ANY_TIME,
    decide(draft, { runner: id }) {
      const runner = getActiveRunner(draft.chase, id);
      if (isStoppedBySheet(runner)) draft.add({ is: "stopSet", runner: id, stop: { ...runner.stop, phases: 0 } });
    },
  }),
  defineCommand({
    schema: commandSchema("add", {}, { runner: NewRunner, runners: listOf(NewRunner) }),
    momentOf: ANY_TIME,
    /** Several join together or not at all. */
    decide(draft, command, procedure: Procedure) {
      const newcomers = [command.runner ?? [], command.runners ?? []].flat();
      if (newcomers.length === 0) refuseAs("invalid", "invalid.missing", { field: "runner" });
      requireRoom(draft.chase, newcomers.length);
      for (const newcomer of newcomers) {
        const runner = withDistinctName(draft, newcomer);
        draft.add({ is: "joined", runner: procedure.enter?.(draft.chase, runner, command) ?? runner });
      }
      const boarders = newcomers.filter(({ aboard }) => aboard);
      checkCrews(draft.chase.runners, boarders);
      for (const { aboard } of boarders) if (aboard) requireNotFound(draft.chase, getActiveRunner(draft.chase, aboard));
      if (boarders.length > 0) procedure.requireLull?.(draft.chase);
    },
  }),
  defineCommand({
    schema: commandSchema("edit", { runner: Id }, { ...TraitsInput.entries, aboard: v.nullable(Id) }),
    momentOf: ANY_TIME,
    onlyAboutSecrets: (command) => hasOnly(command, "runner", "masked"),
    decide(draft, { do: _do, runner: id, aboard, ...wanted }, procedure: Procedure) {
      if (aboard !== undefined) board(draft, { runner: id, onto: aboard }, procedure);
      const { chase, lookups } = draft;
      const runner = getKnownRunner(chase, id);
      const looks = lookups.looks(runner);
      const traits = changes<Traits>(wanted, { ...runner, ...looks });
      if (!traits) return;
      // Of someone who has left, only the mask can change.
      if (Object.keys(traits).some((trait) => trait !== "masked")) getRunner(chase, id);
      if (traits.mode !== undefined || traits.conveyance !== undefined) procedure.requireLull?.(chase);
      // What is shown now is what players go on seeing whenever its token is hidden.
      draft.add({ is: "edited", runner: id, traits, looks: traits.masked === false ? looks : undefined });
    },
  }),
  defineCommand({
    schema: commandSchema("remove", { runner: Id }, {}),
    momentOf: ANY_TIME,
    decide(draft, { runner }) {
      if (isInChase(getRunner(draft.chase, runner))) draft.add({ is: "stateSet", runner, state: "out" });
      draft.add({ is: "left", runners: [runner] });
      // With the last prey goes anyone to catch, so neither side wins.
      if (!peopleIn(draft.chase).some(({ side, state }) => side === "prey" && state !== "out"))
        draft.add({ is: "ended", outcome: "interrupted" });
    },
  }),
];
