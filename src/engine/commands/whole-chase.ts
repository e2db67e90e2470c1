import * as v from "valibot";
import { changes, Id, listOf, SIDES, Text } from "../../basics/fields";
import { named } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { areComparable } from "../../dice/presets";
import { chaseOf, stepToRedo, stepToUndo, type Step } from "../log/timeline";
import { ANY_TIME, commandSchema, defineCommand, defineUndoOrRedo, hasOnly } from "../rules/command";
import { noteStranded } from "../rules/crews";
import { OPTION_FIELDS } from "../rules/inputs";
import type { Procedure } from "../rules/procedure";
import { crewOf } from "../runners/crews";
import { activeOn, getActiveRunner, getRunner, isInChase, type ChaseRunner } from "../state/chase";
import type { Options } from "../state/facts";
import { secretsToKeep } from "../visibility/secrets";

// The GM's commands about the chase as a whole.

/** A command that names its step is refused once another has taken that step's place. */
function requireStep(way: "undo" | "redo", named: string | undefined, found: Step | undefined): void {
  if (named !== undefined && named !== found?.entry.id) refuse(`refusal.otherStep.${way}`);
}

export const CHASE_COMMANDS = [
  defineCommand({
    schema: commandSchema("options", {}, OPTION_FIELDS),
    momentOf: ANY_TIME,
    onlyAboutSecrets: (command) => hasOnly(command, "veiled", "secretDifficulties"),
    decide(draft, { do: _do, ...wanted }, procedure: Procedure) {
      const before = draft.chase;
      const options = changes<Options>(wanted, before);
      if (!options) return;
      if (options.terrain ?? options.asPrinted !== undefined) procedure.requireLull?.(before);
      if (options.dice && !areComparable(before.dice, options.dice)) procedure.requireNoStandingRolls?.(before);
      draft.add({ is: "optionsSet", options });
      if (options.terrain) noteStranded(draft, before.terrain);
      procedure.afterOptions?.(draft, before);
    },
  }),
  defineCommand({
    schema: commandSchema("split", { runners: listOf(Id) }, { name: Text }),
    // It has begun another chase.
    isIrreversible: true,
    decide(draft, { runners }, procedure: Procedure) {
      const before = draft.chase;
      procedure.requireLull?.(before);
      for (const id of runners)
        if (getActiveRunner(before, id).state === "found") refuse("refusal.ruleOnFound", { name: named(id) });
      const isLeftBehind = (member: ChaseRunner): boolean => isInChase(member) && !runners.includes(member.id);
      const parted = runners.flatMap((id) => crewOf(before.runners, getRunner(before, id)).members).find(isLeftBehind);
      if (parted) refuse("refusal.splitCrew", { name: named(parted) });
      // Both chases need both sides.
      for (const side of SIDES) {
        const leaving = activeOn(before, side).map(({ id }) => runners.includes(id));
        if (!leaving.includes(true) || !leaving.includes(false)) refuse("refusal.splitSides");
      }
      draft.add({ is: "left", runners: [...new Set(runners)], split: true });
      procedure.afterSplit?.(draft, before);
    },
  }),
  defineCommand({
    schema: commandSchema("end", { outcome: v.picklist(["escaped", "caught", "interrupted"]) }, { text: Text }),
    momentOf: ANY_TIME,
    endsChase: true,
    decide(draft, { outcome, text }, procedure: Procedure) {
      const ending = outcome === "interrupted" ? outcome : (procedure.endAs?.(draft, outcome) ?? outcome);
      draft.add({ is: "ended", outcome: ending, ruled: true, text: text || undefined });
    },
  }),
  defineUndoOrRedo({
    schema: commandSchema("undo", {}, { step: Id }),
    change(timeline, { step }, lookups) {
      requireStep("undo", step, stepToUndo(timeline));
      const earlier = timeline.now.earlier ?? refuse("refusal.nothingToUndo");
      return { kind: "undo", keeps: secretsToKeep(chaseOf(timeline), earlier.head.after, lookups) };
    },
  }),
  defineUndoOrRedo({
    schema: commandSchema("redo", {}, { step: Id }),
    change(timeline, { step }) {
      requireStep("redo", step, stepToRedo(timeline));
      return stepToRedo(timeline) ? { kind: "redo" } : refuse("refusal.nothingToRedo");
    },
  }),
];
