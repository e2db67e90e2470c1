import * as v from "valibot";
import { Id } from "../../basics/fields";
import { named } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { ANY_TIME, commandSchema, defineCommand } from "../rules/command";
import { disband } from "../rules/crews";
import type { Draft } from "../rules/draft";
import type { Procedure } from "../rules/procedure";
import { conveyanceKindOf, crewOf, seated, seatingAfter, seatOf, type Crew } from "../runners/crews";
import { CONVEYANCES, type Conveyance, type Runner } from "../runners/runner";
import { getActiveRunner, getRunner, isInChase, type Chase, type ChaseRunner } from "../state/chase";

// Getting on and off (D17).

export interface Boarding {
  runner: string;
  /** Null gets off. */
  onto: string | null;
  /** The runner takes the driver's place. */
  drives?: boolean;
  /** What `onto` is, where its sheet does not say. */
  conveyance?: Conveyance;
}

/** A crew that has been found shares whatever the GM rules, so nobody can join or leave it first. */
export function requireNotFound({ runners }: Chase, runner: ChaseRunner): void {
  const found = crewOf(runners, runner).members.find(({ state }) => state === "found");
  if (found) refuse("refusal.ruleOnFound", { name: named(found) });
}

/** Only a crew that has lost its driver can change in the middle of an obstacle. */
function requireChangeable(chase: Chase, procedure: Procedure, runner: ChaseRunner): void {
  if (isInChase(crewOf(chase.runners, runner).driver)) procedure.requireLull?.(chase);
}

export function board(draft: Draft, boarding: Boarding, procedure: Procedure): void {
  const { runner: id, onto, drives, conveyance } = boarding;
  if (onto !== null && conveyance) draft.add({ is: "edited", runner: onto, traits: { conveyance } });
  const { runners } = draft.chase;
  const runner = getActiveRunner(draft.chase, id);
  const crew = crewOf(runners, runner);
  const joined = onto === null ? undefined : getRunner(draft.chase, onto);
  for (const member of [runner, joined ?? runner]) requireNotFound(draft.chase, member);
  const isTakingOver = drives && joined && crew.members.includes(joined);
  if (isTakingOver) requireChangeable(draft.chase, procedure, runner);
  else procedure.requireLull?.(draft.chase);
  if (joined && !isTakingOver) getActiveRunner(draft.chase, joined.id);
  const seating = seatingAfter(runners, runner, joined, drives);
  const after = crewOf(seated(runners, seating), runner);
  const idsOf = ({ members }: Crew<Runner>): string[] => members.map((member) => member.id).sort();
  if (after.driver.id === crew.driver.id && idsOf(after).join() === idsOf(crew).join() && !conveyance) return;
  const how = !joined ? "leaves" : after.driver.id === id && !conveyanceKindOf(runner) ? "drives" : "boards";
  draft.add({ is: "crewChanged", how, runner: id, onto: joined?.id, seating });
}

export const CREW_COMMANDS = [
  defineCommand({
    schema: commandSchema(
      "board",
      { runner: Id, onto: v.nullable(Id) },
      { drives: v.boolean(), conveyance: v.picklist(CONVEYANCES) },
    ),
    // Boarding can close any distance, so it takes the GM's word. Anyone can jump off.
    players: { runner: ({ runner, onto }) => (onto === null ? runner : undefined), set: ["runner", "onto"] },
    decide: board,
  }),
  // The GM lets a vehicle or a mount go on where it should not be able to. To leave it behind is `out`.
  defineCommand({
    schema: commandSchema("cross", { runner: Id }, {}),
    momentOf: ANY_TIME,
    decide(draft, { runner }) {
      if (getActiveRunner(draft.chase, runner).strandedFrom) draft.add({ is: "stranded", runner });
    },
  }),
  defineCommand({
    schema: commandSchema("disband", { runner: Id }, {}),
    decide(draft, { runner: id }, procedure: Procedure) {
      const runner = getRunner(draft.chase, id);
      requireNotFound(draft.chase, runner);
      requireChangeable(draft.chase, procedure, runner);
      if (seatOf(draft.chase.runners, runner)) disband(draft, crewOf(draft.chase.runners, runner));
    },
  }),
];
