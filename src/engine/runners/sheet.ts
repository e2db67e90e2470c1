import { best } from "../../basics/fields";
import { named } from "../../basics/phrase";
import { refuse, refuseAs } from "../../basics/refusal";
import type { DiceKind } from "../../dice/kind";
import type { Outcome, StoryTag } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import type { Check, Dice, Purpose, Rating } from "../../dice/profile";
import type { NumberSource, RollSpec } from "../../dice/roll";
import { asPurpose, idIn, namedBy, nearestTo } from "./check-names";
import { isNpc, type Lookups, type Runner } from "./runner";
import { skillsFor } from "./skills";

/** How a check is to be rolled. Whatever is left out gets the best that fits. */
export interface Choices {
  check?: string;
  /** An empty string means no skill. */
  skill?: string;
  tag?: StoryTag;
  edge?: number;
  bonus?: number;
}

/**
 * What a roll is for. A purpose that no check serves falls back on the running check. What an approach asks for, be it a
 * purpose or a game's own check, falls back on the nearest that the runner has, and then on the average (O4).
 */
export type WantedCheck = Purpose | { approach: string };

type RunnerCheck = Check & { origin: NumberSource };

/** Typed numbers win over the actor's, and the profile's averages fill in what neither gives. */
export function checksOf(runner: Runner, dice: Pick<Dice, "profile">, lookups: Lookups): RunnerCheck[] {
  const profile = diceKindOf(dice);
  const sheet = lookups.sheet(runner, dice);
  const read = sheet?.profile === profile.id ? sheet.checks : [];
  const covered = (check: Check): boolean =>
    read.some(({ id, uses }) => id === check.id || (!check.label && uses.some((use) => check.uses.includes(use))));
  return [...read, ...profile.checks.filter((check) => !covered(check))].map((check, place): RunnerCheck => {
    const { id, label, uses, standsFor } = check;
    const typed = runner.numbers.find((number) => number.profile === profile.id && number.id === id);
    if (typed)
      return { id, label, uses, standsFor, bonus: typed.bonus, dice: typed.dice ?? check.dice, origin: "typed" };
    return { ...check, origin: place < read.length ? "sheet" : "average" };
  });
}

export function isPerceptive(runner: Runner, dice: Dice, lookups: Lookups): boolean {
  return fittingSkill([runner], "search") !== undefined || lookups.sheet(runner, dice)?.perceptive === true;
}

/** An approach can name the skill itself. */
function fittingSkill(team: Runner[], wanted: WantedCheck): string | undefined {
  const word = typeof wanted === "string" ? wanted : wanted.approach;
  const purpose = asPurpose(word);
  const fitting = purpose ? skillsFor(purpose) : [idIn(word).toLowerCase()];
  return team.flatMap(({ skills }) => skills).find((skill) => fitting.includes(skill.toLowerCase()));
}

/** Any advantage cancels any disadvantage that the actor's state gives, however many there are of each. */
function netEdge(check: Check, edge: number): number {
  return check.edge ? Math.sign(Math.sign(edge) + check.edge) : edge;
}

interface Candidate {
  runner: Runner;
  check: RunnerCheck;
}

function checksIn(candidates: Candidate[]): Check[] {
  return candidates.map(({ check }) => check);
}

function serving(candidates: Candidate[], purpose: Purpose): Candidate[] {
  return candidates.filter(({ check }) => check.uses.includes(purpose));
}

/** The checks that could be meant by an approach's word, the likeliest kind first. */
function meantBy(candidates: Candidate[], word: string): Candidate[][] {
  const purpose = asPurpose(word);
  const fitting = purpose ? serving(candidates, purpose) : [];
  // Anyone strong or quick can make an obstacle, but to get past one by craft takes a craft.
  const isCraft = ({ check }: Candidate): boolean => !check.uses.some((use) => use === "run" || use === "force");
  if (purpose === "obstacle") return [fitting.filter(isCraft), fitting];
  if (fitting.length > 0) return [fitting];
  const matching = namedBy(word, checksIn(candidates));
  return [candidates.filter(({ check }) => matching.includes(check))];
}

export function meanOfCheck(kind: DiceKind, check: Check): number {
  return check.missing ? -Infinity : kind.meanTotalOf(kind.rollOf(check, { edge: netEdge(check, 0) }));
}

/** Where the dice know no average, the runner's own middling check is one. */
function averageFor(word: string, candidates: Candidate[], kind: DiceKind): Candidate | undefined {
  const readable = candidates.filter(({ check }) => !check.missing);
  const ranked = readable.toSorted((a, b) => meanOfCheck(kind, a.check) - meanOfCheck(kind, b.check));
  const middling = ranked[Math.floor((ranked.length - 1) / 2)];
  if (!middling) return candidates[0];
  const { bonus, dice, extra }: Rating & { extra?: string } = kind.average ?? middling.check;
  const runner = candidates[0]?.runner ?? middling.runner;
  const typed = runner.numbers.find(({ profile, id }) => profile === kind.id && id === word);
  return {
    runner,
    check: { id: word, uses: [], bonus: typed?.bonus ?? bonus, dice, extra, origin: typed ? "typed" : "average" },
  };
}

function candidatesOf(team: Runner[], dice: Dice, lookups: Lookups): Candidate[] {
  const candidates = team.flatMap((runner) => checksOf(runner, dice, lookups).map((check) => ({ runner, check })));
  return candidates.filter(({ check }) => !check.uses.includes("armour"));
}

function chooseCheck(rolled: Candidate[], wanted: WantedCheck, id: string | undefined, kind: DiceKind): Candidate {
  const bestOf = (lists: Candidate[][]): Candidate | undefined =>
    best(lists.find((list) => list.length > 0) ?? [], ({ check }) => meanOfCheck(kind, check));
  const chosen = id
    ? bestOf([rolled.filter(({ check }) => check.id === id)])
    : typeof wanted === "string"
      ? bestOf([serving(rolled, wanted), serving(rolled, "run"), rolled])
      : (bestOf(meantBy(rolled, wanted.approach)) ?? averageFor(wanted.approach, rolled, kind));
  return (
    chosen ?? refuse("refusal.noSuchCheck", { check: id ?? (typeof wanted === "string" ? wanted : wanted.approach) })
  );
}

function requireReadable({ runner, check }: Candidate): void {
  if (check.missing)
    refuseAs("noNumber", "refusal.missingPath", {
      name: named(runner),
      check: check.label ?? check.id,
      path: check.missing,
    });
}

/** The roll for a check. The first of the team rolls; in a scene check the others may lend a number or a skill (R7). */
export function specOf(team: Runner[], wanted: WantedCheck, choices: Choices, dice: Dice, lookups: Lookups): RollSpec {
  const [kind, rolled] = [diceKindOf(dice), candidatesOf(team, dice, lookups)];
  const nearest =
    typeof wanted === "string" ? wanted : { approach: nearestTo(wanted.approach, checksIn(rolled)) ?? wanted.approach };
  const candidate = chooseCheck(rolled, nearest, choices.check, kind);
  const { check } = candidate;
  const edge = Math.max(-2, Math.min(2, choices.edge ?? 0));
  const [roller = candidate.runner] = team;
  const isExtra = kind.has.extras && (lookups.sheet(roller, dice)?.isExtra ?? isNpc(roller, lookups));
  if (choices.bonus !== undefined)
    return {
      ...kind.rollOf({ dice: check.dice, bonus: choices.bonus }, { edge, isExtra }),
      about: { edge: edge || undefined },
    };
  requireReadable(candidate);
  const skill = kind.has.skills
    ? (choices.skill ?? fittingSkill(team, wanted) ?? fittingSkill(team, nearest))
    : undefined;
  const skilled = team.find(({ skills }) => skills.some((own) => own.toLowerCase() === skill?.toLowerCase()));
  if (skill && !skilled) refuse("refusal.noSuchSkill", { skill });
  const tag = kind.has.tags ? choices.tag : undefined;
  const helpers = team.slice(1).filter((runner) => runner === candidate.runner || runner === skilled);
  return {
    ...kind.rollOf(check, { edge: netEdge(check, edge), skilled: !!skilled, tag, isExtra }),
    origin: check.origin,
    netEdge: netEdge(check, edge),
    inexact: check.inexact,
    about: {
      edge: edge || undefined,
      check: check.id,
      label: check.label,
      skill: skilled && skill,
      tag,
      helpers: helpers.length > 0 ? helpers.map(({ id }) => id) : undefined,
    },
  };
}

/** A roll from a sheet must stay under the number of the check that it was, even if another would have served better. */
export function underOwnCheck(outcome: Outcome, added: number, runner: Runner, dice: Dice, lookups: Lookups): Outcome {
  if (!outcome.rolledAs || outcome.under !== undefined || !diceKindOf(dice).has.targets) return outcome;
  const check = checksOf(runner, dice, lookups).find(({ id, missing }) => id === outcome.rolledAs && !missing);
  return check ? { ...outcome, check: check.id, label: check.label, under: check.bonus + added } : outcome;
}

/** The runner's fixed defence, in profiles that have one. A typed number stands in for the sheet's. */
export function armourOf(runner: Runner, dice: Dice, lookups: Lookups, typed?: number): number | undefined {
  const check = checksOf(runner, dice, lookups).find(({ uses }) => uses.includes("armour"));
  if (check && typed === undefined) requireReadable({ runner, check });
  return check && (typed ?? check.bonus);
}
