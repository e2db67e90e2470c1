import type { Side } from "../../basics/fields";
import { named, phrase, plural } from "../../basics/phrase";
import { activeOn, isInChase, peopleIn, type Chase, type ChaseRunner, type RunnerOf } from "../state/chase";
import type { Ending } from "../state/facts";
import type { Perspective } from "../visibility/perspective";
import type { Line } from "./line";

// What became of the runners, once a chase has ended.

const FATES = ["escaped", "hid", "caught", "fell", "stayed", "out"] as const;
export type Fate = (typeof FATES)[number];

export interface FateRules<State extends Chase = Chase> {
  /** What became of a runner in a chase that has ended. Without this, all who are left share one fate. */
  fateOf?: (runner: RunnerOf<State>) => string;
  /** The hunters who have the credit for a prey that was caught. If none stands out, they all share it. */
  captorsOf?: (chase: State, prey: RunnerOf<State>) => string[];
}

/** Undefined for a hunter who ran to the end, and for prey whose chase was broken off. */
export function fateOf(rules: FateRules, chase: Chase, runner: ChaseRunner): Fate | undefined {
  if (runner.side === "hunters" && isInChase(runner)) return undefined;
  const fate = rules.fateOf?.(runner) ?? (runner.state === "running" ? chase.status : runner.state);
  return FATES.find((known) => known === fate);
}

export function gotAway(fate: Fate | undefined): boolean {
  return fate === "escaped" || fate === "hid";
}

export function winnerOf(ending: Ending): Side | undefined {
  return ending === "escaped" ? "prey" : ending === "caught" ? "hunters" : undefined;
}

/** The hunters who made a catch, and those who made the stop that it came of (S5). */
export function captorsIn(rules: FateRules, chase: Chase): ChaseRunner[] {
  const caught = peopleIn(chase).filter((runner) => fateOf(rules, chase, runner) === "caught");
  const credited = caught.flatMap((prey) => rules.captorsOf?.(chase, prey) ?? []);
  const known = chase.runners.filter(({ id }) => credited.includes(id));
  const stoppers = caught.flatMap(({ halts = [] }) => halts.map(({ by }) => by));
  const hunters = peopleIn(chase).filter((runner) => runner.side === "hunters" && isInChase(runner));
  const catchers = known.length > 0 || caught.length === 0 ? known : hunters;
  return chase.runners.filter((runner) => catchers.includes(runner) || stoppers.includes(runner.id));
}

/** Who got away, who did not, and who made the catch. */
export function fatesOf(rules: FateRules, chase: Chase, { force }: Perspective): Line[] {
  // Hunters are only named when losing the last of them is what let the prey go.
  const told = peopleIn(chase).filter(({ side }) => side === "prey" || activeOn(chase, "hunters").length === 0);
  const lines = FATES.flatMap((fate): Line[] => {
    const runners = told.filter((runner) => fateOf(rules, chase, runner) === fate);
    const isPreys = gotAway(fate) || runners.every(({ side }) => side === "hunters");
    const text = phrase(`story.fate.${fate}`, { names: runners.map(named) });
    return runners.length > 0 ? [{ style: "effect", side: isPreys ? "prey" : "hunters", text }] : [];
  });
  const captors = captorsIn(rules, chase);
  const names = captors.map(named);
  const isForce = captors.length === 1 && captors[0]?.id === force;
  const credit: Line = {
    style: "effect",
    side: "hunters",
    text: isForce ? phrase("force.catches", { name: names }) : plural("ending.captors", names.length, { names }),
  };
  return names.length > 0 ? [credit, ...lines] : lines;
}

/** Those who are there when a chase has ended in a catch, with whatever carries them. Without a catch, nobody. */
export function atTheCatch(rules: FateRules, chase: Chase): ChaseRunner[] {
  const hasCatch = peopleIn(chase).some((runner) => fateOf(rules, chase, runner) === "caught");
  const isThere = (fate: Fate | undefined): boolean => fate === undefined || fate === "caught" || fate === "stayed";
  return hasCatch ? chase.runners.filter((runner) => isThere(fateOf(rules, chase, runner))) : [];
}
