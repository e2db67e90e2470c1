import type { Key } from "../../basics/phrase";
import { unlessRefused } from "../../basics/refusal";
import { chanceOfSuccess, degreeChancesOf, type DegreeChances } from "../../dice/degree-chances";
import { DEGREES, type Degree } from "../../dice/difficulty";
import { bandChancesOf, chanceOfGoal, LOSES_TIES, type BandChances, type Goal, type Rival } from "../../dice/goal";
import type { DiceKind } from "../../dice/kind";
import { addedTo } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import type { RollSpec } from "../../dice/roll";
import { isAction, isCheck } from "../commands";
import type { Command } from "../rules/command";
import type { RollNeed } from "../rules/draft";
import type { Procedure } from "../rules/procedure";
import { findRunner } from "../state/chase";
import type { Perspective } from "../visibility/perspective";
import { factRuleFor } from "./decide";
import { rollsOf } from "./dry-run";

export interface Odds {
  chance: number;
  /** Effects may change one of the rolls in ways that cannot be known beforehand. */
  inexact?: boolean;
  /** For checks that are read from the bands. */
  bands?: BandChances;
  /** For checks against a difficulty: the chance of each degree or, where it has another goal, of a miss. */
  degrees?: DegreeChances;
  miss?: number;
  /** The degrees to tell, with their names. */
  degreeNames?: [Degree, Key][];
}

/** The viewer could not work a secret out from a figure that rests on this rival. */
function isKnown({ roll, runner, fromSheet, lead }: Rival, perspective: Perspective): boolean {
  const owner = fromSheet && findRunner(perspective.chase, runner);
  if (fromSheet && !(owner && perspective.readsSheet(owner))) return false;
  return !(perspective.veiled && lead) && ("dice" in roll || perspective.sees(roll));
}

/** A chance that counted ties would tell a player the die or the number behind the other side's roll. */
function withoutTies(goal: Goal, { viewer }: Perspective): Goal | undefined {
  const tells = ({ roll }: Rival): boolean => "total" in roll && roll.tie !== undefined && roll.tie !== LOSES_TIES;
  if (viewer.isGM || goal.race || !goal.rivals.some(tells)) return undefined;
  const untied = (rival: Rival): Rival =>
    "total" in rival.roll ? { ...rival, roll: { ...rival.roll, tie: undefined } } : rival;
  return { ...goal, rivals: goal.rivals.map(untied) };
}

function oddsOfGoal(kind: DiceKind, spec: RollSpec, goal: Goal, difficulty: number | undefined): Odds | null {
  const chance = chanceOfGoal(kind, spec, goal);
  if (chance === null) return null;
  const reaching =
    difficulty === undefined ? null : chanceOfGoal(kind, spec, { rivals: [{ roll: { total: difficulty } }] });
  return {
    chance,
    inexact: goal.rivals.some(({ roll }) => "dice" in roll && roll.inexact),
    bands: goal.banded ? bandChancesOf(kind, spec, goal.ease) : undefined,
    miss: reaching === null ? undefined : 1 - reaching,
  };
}

function oddsOfDegrees(kind: DiceKind, spec: RollSpec, difficulty: number): Odds | null {
  const degrees = degreeChancesOf(kind, spec, difficulty);
  if (!degrees) return null;
  const degreeNames = DEGREES.filter((degree) => !kind.words || degrees[degree] > 0).map((degree): [Degree, Key] => [
    degree,
    kind.has.plainDegrees && degree !== "success" && degree !== "failure"
      ? `degree.worth.${degree}`
      : `degree.${degree}`,
  ]);
  return { chance: Math.min(1, chanceOfSuccess(degrees)), degrees, degreeNames };
}

/** The chance that a runner's own check works, or null where the viewer cannot know it. */
export function oddsOfRoll(need: RollNeed, perspective: Perspective): Odds | null {
  const { own, difficulty, foils } = need;
  if (foils && !own) {
    const saving = oddsOfRoll({ ...need, own: true }, perspective);
    return saving && { chance: 1 - saving.chance, inexact: saving.inexact };
  }
  const runner = findRunner(perspective.chase, need.runner);
  if (!own || !runner || !perspective.readsSheet(runner) || need.isSecretFrom?.(perspective)) return null;
  const goal = need.goal && unlessRefused(need.goal);
  const isKnowable = goal?.rivals.length && goal.rivals.every((rival) => isKnown(rival, perspective));
  if (need.goal ? !isKnowable : difficulty === undefined) return null;
  const kind = diceKindOf(perspective.chase.dice);
  const { dice, bonus, method, inexact } = need.spec();
  const spec = { dice, method, bonus: bonus + addedTo(need) };
  const rough = goal && withoutTies(goal, perspective);
  const odds = goal ? oddsOfGoal(kind, spec, rough ?? goal, difficulty) : oddsOfDegrees(kind, spec, difficulty ?? 0);
  return odds && { ...odds, inexact: inexact || (rough && true) || odds.inexact };
}

/** The same for a command, whoever's turn it is. */
export function oddsOf(procedure: Procedure, command: Command, perspective: Perspective): Odds | null {
  const { chase, lookups } = perspective;
  if (!isCheck(procedure, command)) return null;
  const rule = factRuleFor(procedure, command);
  const action = rule.kind === "action" ? rule : undefined;
  const odds = unlessRefused(() => {
    const atOnce = action?.canBeFree ? { ...command, free: true } : command;
    const [need] = rollsOf({ procedure, chase, lookups }, atOnce);
    if (need?.own || need?.foils) return oddsOfRoll(need, perspective);
    return (isAction(procedure, command) && command.waive) || action?.isSure?.(chase, command) ? { chance: 1 } : null;
  });
  return odds ?? null;
}
