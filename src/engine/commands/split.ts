import { parse } from "../../basics/refusal";
import type { Procedure } from "../rules/procedure";
import { crewOf, seated, seatingOf } from "../runners/crews";
import { awaitsDefence, getRunner, type Chase } from "../state/chase";
import type { Fact, Setup, SharedFact } from "../state/facts";

/** The chase that some runners carry on by themselves, from where they stand. */
export function splitSetup(procedure: Procedure, chase: Chase, ids: string[], name: string): Setup {
  const leavers = procedure.leavers?.(chase, ids) ?? ids.map((id) => getRunner(chase, id));
  // A crew leaves behind those of it who are out, its driver perhaps among them.
  const runners = seated(
    leavers,
    leavers.flatMap((one) => (one.aboard ? seatingOf(crewOf(leavers, one).members) : [])),
  );
  // Parsing keeps what a set-up can hold of the chase and of each runner.
  return parse(procedure.stored.setup, { ...chase, options: { ...chase, name }, runners });
}

/** What those runners were in the middle of: the obstacles before them, their ideas, and the rolls asked of them. */
export function splitFacts(procedure: Procedure, chase: Chase, ids: string[]): Fact[] {
  const hands = chase.hands.filter(({ runner }) => ids.includes(runner));
  const checks = chase.checks.filter((check) => ids.includes(check.runner) && !awaitsDefence(check));
  return [
    ...(procedure.inherited?.(chase, ids) ?? []),
    ...hands.map((hand): SharedFact => ({ is: "handRaised", ...hand })),
    ...checks.map(({ rolls, ...check }): SharedFact => ({ is: "checkOpened", check, rolls })),
  ];
}
