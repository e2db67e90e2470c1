import * as v from "valibot";
import { Amount, Count, Id, listOf, Name, Size, Text, Whole } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { DiceInput, RatingInput } from "../../dice/inputs";
import { TAGS } from "../../dice/outcome";
import { isDamage } from "../obstacles/damage";
import { ObstacleInput } from "../obstacles/inputs";
import { DamagePart } from "../obstacles/obstacle";
import { Terrain } from "../obstacles/terrain";
import { IDEA, Power, PowerCost } from "../runners/power";
import { Runner, Traits } from "../runners/runner";
import { checkSlotsOf, isCost, ownSlotsOf, type SlotRules } from "../state/slots";

// What people may enter in a command. These limits can change, since nothing stored is read by them.

export const Edge = v.pipe(Whole, v.minValue(-9), v.maxValue(9));

export const D20Face = v.pipe(Count, v.maxValue(20));

/** A place in a list, counted from 0. */
export const Index = v.pipe(Whole, v.minValue(0));

/** How a player may choose to roll. `from` names chat messages whose rolls stand in for totals. */
const ROLL_CHOICES = {
  from: v.record(v.picklist(checkSlotsOf({})), Id),
  check: Id,
  skill: Text,
  tag: v.picklist(TAGS),
  edge: Edge,
  help: v.boolean(),
  text: Text,
};
/** A runner's number for a check, as the table says it when the dice are real. */
const Score = v.object({ runner: Id, check: Id, bonus: Amount });
export type Score = v.InferOutput<typeof Score>;
const scores = v.pipe(v.array(Score), v.maxLength(LIMITS.runners * LIMITS.actions));

/** What was rolled elsewhere, with the face of its d20, or a bonus in place of the runner's own. */
const ROLL_NUMBERS = {
  total: Amount,
  natural: D20Face,
  against: Amount,

  bonus: Amount,
  scores,
};

/** What any command that rolls can have. */
export const ROLL_FIELDS = { ...ROLL_NUMBERS, ...ROLL_CHOICES, fumble: v.boolean() };
export type RollFields = Partial<v.InferOutput<v.ObjectSchema<typeof ROLL_FIELDS, undefined>>>;

/** What those fields gain in a procedure with slots of its own. */
export function slotFieldsOf(rules: SlotRules): v.ObjectEntries {
  const totals = ownSlotsOf(rules).map((slot) => [slot, isCost(rules, slot) ? Size : Amount] as const);
  return { ...Object.fromEntries(totals), from: v.record(v.picklist(checkSlotsOf(rules)), Id) };
}

/** The total that a command brings for a slot. */
export function totalIn(command: object | null, slot: string): number | undefined {
  const total: unknown = command && Reflect.get(command, slot);
  return typeof total === "number" ? total : undefined;
}

export const ROLL_CHOICE_NAMES = v.keyof(v.object(ROLL_CHOICES)).options;
export const ROLL_NUMBER_NAMES = v.keyof(v.object(ROLL_NUMBERS)).options;

/** Typed totals for the checks that a command makes on several runners' behalf, in the order that it makes them. */
export const TOTALS_FIELD = { totals: v.pipe(v.array(Amount), v.maxLength(LIMITS.runners * LIMITS.actions)), scores };

/** Where an obstacle comes from: the table's die, or the GM's own words. */
export const SOURCE_FIELDS = { roll: Whole, obstacle: ObstacleInput };

/** A power as an adapter or the GM gives it. */
export const PowerInput = v.object({
  ...Power.entries,
  id: v.optional(Id, IDEA),
  label: v.optional(Text, ""),
  ...v.partial(
    v.object({
      img: Text,
      range: v.union([Size, v.literal("melee")]),
      check: Id,
      save: Id,
      saves: listOf(Id),
      difficulty: Amount,
      costs: listOf(v.object({ ...PowerCost.entries, resource: Id, amount: Count, left: Amount })),
      damage: v.pipe(
        v.array(DamagePart),
        v.check((parts) => parts.length === 0 || isDamage(parts.map(({ dice }) => dice).join("+"))),
      ),
    }),
  ).entries,
});

export const OPTION_FIELDS = {
  name: Text,
  terrain: v.object({ ...Terrain.entries, uuid: Id, name: Text, img: v.optional(Text) }),
  dice: DiceInput,
  veiled: v.boolean(),
  secretDifficulties: v.boolean(),
};

export const TraitsInput = v.object({
  ...Traits.entries,
  name: Name,
  owners: listOf(Id),

  numbers: listOf(v.object({ profile: Id, id: Id, ...RatingInput.entries })),
  skills: listOf(Name),
});

/** A whole runner, once its token and actor have been read. */
export const NewRunner = v.object({
  ...Runner.entries,
  ...TraitsInput.entries,
  id: Id,
  aboard: v.optional(v.nullable(Id)),
  ...v.partial(v.object({ img: Text, token: Id, actor: Id, size: Count, members: listOf(Id), tokenless: listOf(Name) }))
    .entries,
});
