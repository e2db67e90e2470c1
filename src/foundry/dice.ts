import * as v from "valibot";
import type { Face, Outcome } from "../rules/dice/outcome";
import { roll, type Rolled } from "../rules/dice/roll";
import type { RollAsk } from "../rules/draft";
import { Amount } from "../rules/fields";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import type { RollMode } from "./compat";
import { checkFormula } from "./formulas";

/** Leaves room for dice that explode. */
const MOST_FACES = LIMITS.dice * 10;

export type Evaluated = Roll.Evaluated<Roll>;

/** A Roll on its way to chat. */
export interface Thrown {
  roll: Evaluated;
  formula: string;
  own: boolean;
  seenBy?: string[];
}

export function withGms(audience: string[] | undefined): string[] | undefined {
  return audience && [...new Set([...game.users.filter(({ isGM }) => isGM).map(({ id }) => id), ...audience])];
}

export function audienceOf(mode: RollMode, roller: string): string[] | undefined {
  if (mode === "public") return undefined;
  return mode === "self" ? [roller] : withGms(mode === "blind" ? [] : [roller]);
}

export function readRoll({ total, dice, formula }: Evaluated): Rolled {
  if (!Number.isFinite(total)) refuse("formula.invalid", { formula });
  const faces = dice.flatMap((die) =>
    die.results.map(({ result, active }): Face => [die.faces ?? 0, result, active === false ? 0 : 1]),
  );
  return { total, faces };
}

export async function throwDice(formula: string, allowInteractive: boolean): Promise<Evaluated> {
  checkFormula(formula);
  return await new Roll(formula).evaluate({ allowInteractive });
}

/** Evaluating can respell a Roll's own formula, so it travels with the one that was asked for. */
export function forSending({ roll, formula }: Thrown): object {
  return { ...roll.toJSON(), formula };
}

/** Takes the sender's rolls in order. Each must be of the formula that the rules now call for. */
export function replaying(sent: unknown[]): (formula: string) => Evaluated {
  const left = [...sent];
  return (formula) => {
    try {
      // Anything that is not a roll's data throws.
      const data = left.shift() as Roll.Data;
      const restored = Roll.fromData(data) as Evaluated;
      const { total, faces } = readRoll(restored);
      if (data.formula === formula && v.is(Amount, total) && faces.length <= MOST_FACES) return restored;
    } catch {
      // Refused below.
    }
    return refuse("refusal.rollChanged");
  };
}

/** Makes every Roll that an ask takes, and adds them to `thrown`. */
export async function answerRoll(
  ask: RollAsk,
  source: (formula: string) => Evaluated | Promise<Evaluated>,
  thrown: Thrown[],
): Promise<Outcome> {
  const rolling = roll(ask.spec());
  let step = rolling.next();
  while (!step.done) {
    const made = await source(step.value);
    thrown.push({ roll: made, formula: step.value, own: ask.own, seenBy: ask.seenBy });
    step = rolling.next(readRoll(made));
  }
  return step.value;
}
