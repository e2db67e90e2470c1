import * as v from "valibot";
import { Amount, Id } from "../../basics/fields";
import type { Key } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { asNatural } from "../../dice/naturals";
import { diceKindOf } from "../../dice/presets";
import type { PastRoll } from "../log/rolls";
import { defineRollChange, byTheirRunner, commandSchema, type RollChangeRule } from "../rules/command";
import { D20Face } from "../rules/inputs";
import type { Situation } from "../rules/procedure";
import { findRunner } from "../state/chase";

// Commands that change a roll after it was made.

export const ROLL_CHANGE_FIELDS = { roll: Id, undo: v.boolean() };

function wasWaived({ outcome }: PastRoll): Key | undefined {
  return outcome.source === "waived" ? "refusal.noRoll" : undefined;
}

/** A fate point adds a die, in games that have them (R6). */
export const FATE = defineRollChange({
  schema: commandSchema("fate", { by: Id }, ROLL_CHANGE_FIELDS),
  players: byTheirRunner("roll"),
  appeal: "appeal.fate",
  objection(roll, { dice }) {
    const isOffered = diceKindOf(dice).fate && !dice.typed && !roll.isCost;
    if (!isOffered) return wasWaived(roll) ?? "refusal.noFate";
    return wasWaived(roll) ?? (roll.outcome.fumble ? "refusal.fateOnFumble" : undefined);
  },
  change({ outcome }, _command, { dice }) {
    const { die, add } = diceKindOf(dice).fate ?? refuse("refusal.noFate");
    return { die, outcomeWith: (rolled) => add(outcome, rolled) };
  },
});

/** A hero point rerolls one plain d20 that the tracker holds (R11). A roll from chat has its own message's menu. */
export const HERO_POINT = defineRollChange({
  schema: commandSchema("heroPoint", { by: Id }, ROLL_CHANGE_FIELDS),
  players: byTheirRunner("roll"),
  appeal: "appeal.heroPoint",
  objection(roll, chase, lookups) {
    const { faces: [die, another] = [], heroPoint, runner: id } = roll.outcome;
    if (die?.[0] !== 20 || another || heroPoint || roll.isCost) return wasWaived(roll) ?? "refusal.noReroll";
    const runner = findRunner(chase, id);
    return runner && lookups.sheet(runner, chase.dice)?.heroPoints ? undefined : "refusal.noHeroPoint";
  },
  change: ({ outcome: { runner, seenBy, check, label, bonus = 0 } }) => ({
    die: { dice: "1d20", bonus, about: { check, label } },
    outcomeWith: (rolled) => ({ ...rolled, runner, seenBy, heroPoint: true }),
  }),
});

/** Another total takes the roll's place: one from chat, or one that mends a typing slip. */
export const REROLL = defineRollChange({
  schema: commandSchema(
    "reroll",
    {},
    { by: Id, ...ROLL_CHANGE_FIELDS, total: Amount, natural: D20Face, message: Id, slot: Id },
  ),
  players: { ...byTheirRunner("roll", "message", "slot"), type: ["total", "natural"] },
  objection: wasWaived,
  change({ outcome: old }, { total, natural }, _chase, { given, seenBy: audiences }) {
    const { runner } = old;
    if (given?.total) return { outcome: { ...given.total, runner } };
    if (total === undefined) refuse("refusal.totalNeeded", { field: "total" });
    // A corrected total is no more public than the one that it mends.
    const seenBy = old.seenBy ?? audiences?.typed ?? audiences?.sender;
    return { outcome: { runner, total, natural: asNatural(natural), source: "typed", under: old.under, seenBy } };
  },
});

/** This kind of roll can take such a change, leaving aside what has happened since. */
export function takes(
  change: Pick<RollChangeRule, "objection">,
  roll: PastRoll,
  { chase, lookups }: Omit<Situation, "procedure">,
): boolean {
  return !roll.notes.isFinal && !change.objection(roll, chase, lookups);
}
