import * as v from "valibot";
import { groupBy } from "../../basics/collections";
import { Amount, sum } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { memo } from "../../basics/memo";
import { refuse, refuseAs } from "../../basics/refusal";
import { edgeOfFormula } from "../../dice/formula";
import { naturalOf } from "../../dice/naturals";
import type { Face, Outcome } from "../../dice/outcome";
import { roll, type DiceResult, type RollSpec } from "../../dice/roll";
import type { RollNeed } from "../../engine/rules/draft";
import type { RollMode } from "../compat";
import { checkFormula } from "./formulas";

/** Leaves room for dice that explode. */
const MOST_FACES = LIMITS.dice * 10;

export type Evaluated = Roll.Evaluated<Roll>;

/** A Roll on its way to chat. */
export interface Thrown {
  roll: Evaluated;
  formula: string;
  own: boolean;
  npc?: boolean;
  /** The game system made it, so its formula is not checked. */
  bySystem?: boolean;
  seenBy?: string[];
  /** An earlier result decided that it was rolled at all. */
  contingent?: boolean;
}

export interface DamageRoll {
  roll: Evaluated;
  type?: string;
}

/** Where a command's rolls come from. */
export interface RollSource {
  /** The game system's own roll for a check, if it makes one. */
  bySystem?: (need: RollNeed) => Evaluated | undefined | Promise<Evaluated | undefined>;
  /** The same for a power's damage, with a roll for each type. */
  damage?: (need: RollNeed) => Promise<DamageRoll[] | undefined>;
  byFormula: (formula: string) => Evaluated | Promise<Evaluated>;
}

export function withGms(audience: string[] | undefined): string[] | undefined {
  return audience && [...new Set([...game.users.filter(({ isGM }) => isGM).map(({ id }) => id), ...audience])];
}

export function audienceFor(mode: RollMode, roller: string): string[] | undefined {
  if (mode === "public") return undefined;
  return mode === "self" ? [roller] : withGms(mode === "blind" ? [] : [roller]);
}

export function readRoll({ total, dice, formula }: Evaluated): DiceResult {
  if (!Number.isFinite(total)) refuseAs("invalid", "formula.invalid", { formula });
  const faces = dice.flatMap((die) =>
    die.results.map(({ result, active }): Face => [die.faces ?? 0, result, active === false ? 0 : 1]),
  );
  return { total, faces };
}

/** One command can roll the same formula thousands of times. */
const checked = memo();

export async function throwDice(formula: string, allowInteractive: boolean): Promise<Evaluated> {
  checked(formula, () => checkFormula(formula));
  return await new Roll(formula).evaluate({ allowInteractive });
}

/** Evaluating can respell a Roll's own formula, so it travels with the one that was asked for. */
export function forSending({ roll, formula, bySystem }: Thrown): object {
  return { ...roll.toJSON(), formula, bySystem };
}

/** Takes the sender's rolls in order. Each must be of the formula that the rules now call for, or rightly the system's. */
export function replaying(sent: unknown[], isSystems: (need: RollNeed) => boolean): RollSource {
  const left = [...sent];
  const take = (formula?: string): Evaluated => {
    try {
      // Anything that is not a roll's data throws.
      const data = left.shift() as Roll.Data;
      const restored = Roll.fromData(data) as Evaluated;
      const { total, faces } = readRoll(restored);
      if (data.formula === (formula ?? data.formula) && v.is(Amount, total) && faces.length <= MOST_FACES)
        return restored;
    } catch {
      // Refused below.
    }
    return refuse("refusal.rollChanged");
  };
  const isNextSystems = (): boolean => v.is(v.object({ bySystem: v.literal(true) }), left[0]);
  return { byFormula: take, bySystem: (need) => (isNextSystems() && isSystems(need) ? take() : undefined) };
}

/** Each die as it counts: raised to its floor, or taken away as a bane's is. */
function countedFaces({ dice, terms }: Evaluated): Face[] {
  return dice.flatMap((die) => {
    const before = terms[terms.indexOf(die) - 1];
    const isTaken = before instanceof foundry.dice.terms.OperatorTerm && before.operator === "-";
    const sign = (isTaken ? -1 : 1) * Math.sign(die.number ?? 1);
    return die.results.map(({ result, count, active }): Face => [
      die.faces ?? 0,
      sign * (count ?? result),
      active === false ? 0 : 1,
    ]);
  });
}

/** The dice say what advantage there was in the end, and the formula explains bonus dice, a floor or a lucky reroll. */
function outcomeOfSystems(made: Evaluated, spec: RollSpec): Outcome {
  const { total, faces: fallen } = readRoll(made);
  const faces = countedFaces(made);
  const bonus = total - sum(faces.map(([, value, counts]) => value * counts));
  const isUnusual = made.dice.length > 1 || made.dice.some(({ results }) => results.some(({ rerolled }) => rerolled));
  return {
    ...spec.about,
    total,
    faces,
    bonus: bonus || undefined,
    edge: edgeOfFormula(made.formula) || undefined,
    natural: naturalOf(fallen),
    formula: isUnusual ? made.formula.slice(0, LIMITS.text) : undefined,
  };
}

function outcomeOfDamage(rolls: DamageRoll[]): Outcome {
  const [total, faces] = [sum(rolls.map(({ roll }) => roll.total)), rolls.flatMap(({ roll }) => countedFaces(roll))];
  const bonus = total - sum(faces.map(([, value, counts]) => value * counts));
  const byType = [...groupBy(rolls, ({ type }) => type)];
  const amounts = byType.map(([type, some]) => ({ amount: sum(some.map(({ roll }) => roll.total)), type }));
  return { total, faces, bonus: bonus || undefined, amounts };
}

/** Makes every Roll that a need takes, and adds them to `thrown`. */
export async function makeRoll(need: RollNeed, source: RollSource, thrown: Thrown[]): Promise<Outcome> {
  const { own, npc, seenBy, contingent } = need;
  const damage = need.damageOf && (await source.damage?.(need));
  if (damage) {
    thrown.push(
      ...damage.map(({ roll }) => ({ roll, formula: roll.formula, bySystem: true, own, npc, seenBy, contingent })),
    );
    return outcomeOfDamage(damage);
  }
  const systems = await source.bySystem?.(need);
  if (systems) {
    thrown.push({ roll: systems, formula: systems.formula, bySystem: true, own, npc, seenBy, contingent });
    return outcomeOfSystems(systems, need.spec());
  }
  const rolling = roll(need.spec());
  let step = rolling.next();
  while (!step.done) {
    const made = await source.byFormula(step.value);
    thrown.push({ roll: made, formula: step.value, own, npc, seenBy, contingent });
    step = rolling.next(readRoll(made));
  }
  return step.value;
}
