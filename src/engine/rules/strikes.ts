import { best } from "../../basics/fields";
import { isSuccess, type Degree } from "../../dice/difficulty";
import { asAttack, type Goal } from "../../dice/goal";
import { shiftedDegree, worthOf, type NaturalRule } from "../../dice/naturals";
import type { Mark, Natural, Outcome } from "../../dice/outcome";
import type { RollSpec } from "../../dice/roll";
import { damageFrom, isDamage } from "../obstacles/damage";
import type { DamagePart } from "../obstacles/obstacle";
import { asPurpose } from "../runners/check-names";
import type { Power } from "../runners/power";
import { isNpc, type Runner } from "../runners/runner";
import { armourOf, checksOf, meanOfCheck, type WantedCheck } from "../runners/sheet";
import { numberFor } from "../state/approaches";
import type { SharedFactOf } from "../state/facts";
import type { Action } from "./command";
import type { Deciding, Draft } from "./draft";
import { rollDamage } from "./mishaps";
import type { ChosenPower, PowerCommand } from "./powers";
import { oppose, rollFor, specFor, type RollTerms } from "./rolling";

// The rolls of an attack or a snare, and the damage that follows (S4).

/** What came of the rolls. A `share` of the damage is dealt although it has not `landed`, or more than all of it. */
interface Blow {
  rolls: { total?: Outcome; against?: Outcome };
  landed: boolean;
  isCritical: boolean;
  share?: number;
  isRaised?: boolean;
}

/** Two runners, the action between them, and what an open check must keep of that. */
interface Exchange {
  runner: Runner;
  target: Runner;
  command: Action;
  aimedAt: object;
}

function naturalsOf({ chase, lookups }: Draft, runner: Runner): NaturalRule | undefined {
  return lookups.sheet(runner, chase.dice)?.naturals;
}

/** Against another's roll no difficulty gives a degree, so a standard task's does, or with a d20 its face. */
function isCriticalByItself({ dice, chase }: Draft, roll: Outcome): boolean {
  if (dice.has.naturals) return roll.natural === 20;
  return dice.degreeOf(roll, numberFor("standard", chase, "task")) === "critical";
}

/** An armour class is compared here, and no fact tells it. Null while the target's player has yet to defend. */
export function* rollAttack(
  draft: Draft,
  { runner, target, command, aimedAt }: Exchange,
  rollOwn: (terms: Pick<RollTerms, "purpose" | "goal">) => Deciding<Outcome>,
): Deciding<(Blow & { rolls: { total: Outcome }; natural?: Natural }) | null> {
  const { chase, dice, lookups } = draft;
  const settled = draft.given.against !== undefined || command.waive;
  const armour = settled ? undefined : armourOf(target, chase.dice, lookups, command.against);
  const defence = (): Mark | RollSpec => {
    const fixed = command.against ?? armour;
    return fixed === undefined ? specFor(draft, [target], "defend") : { total: fixed };
  };
  const naturals = armour === undefined ? undefined : naturalsOf(draft, runner);
  const goal = (): Goal => ({
    naturals,
    isAttack: true,
    rivals: [{ runner: target.id, roll: defence(), fromSheet: command.against === undefined }],
  });
  const total = yield* rollOwn({ purpose: "attack", goal });
  const against =
    armour === undefined && !command.waive
      ? yield* oppose(draft, target, { purpose: "defend", wanted: "defend" }, command, aimedAt, { total })
      : undefined;
  if (against === null) return null;

  const landed = dice.reaches(
    asAttack(dice, worthOf(total, total.natural, naturals)),
    against ?? { total: armour ?? 0 },
  );
  const isCritical =
    landed &&
    (naturals === "shift" ? dice.degreeOf(total, armour ?? 0) === "critical" : isCriticalByItself(draft, total));
  return { rolls: { total, against }, landed, isCritical, natural: naturals && total.natural };
}

/** Only the roll that the sender makes takes their choices. A check that these dice lack falls back on `usual`. */
function ownCheck(draft: Draft, { runner, command }: Exchange, { check = "attack" }: Power, usual: WantedCheck) {
  return (terms: Pick<RollTerms, "purpose" | "goal">): Deciding<Outcome> => {
    const spec = (): RollSpec => {
      const hasIt =
        !asPurpose(check) && checksOf(runner, draft.chase.dice, draft.lookups).some(({ id }) => id === check);
      return specFor(draft, [runner], asPurpose(check) ?? usual, { ...command, check: hasIt ? check : undefined });
    };
    return rollFor(draft, runner, "total", command, {
      ...terms,
      purpose: asPurpose(check) ?? terms.purpose,
      prescribed: true,
      spec,
    });
  };
}

function savingTerms(
  { chase, dice, lookups }: Draft,
  target: Runner,
  power: Power,
): Omit<RollTerms, "spec"> & { wanted: WantedCheck } {
  const allowed = checksOf(target, chase.dice, lookups).filter(({ id }) => power.saves?.includes(id));
  const save = best(allowed, (check) => meanOfCheck(dice, check))?.id ?? power.save ?? "run";
  const purpose = asPurpose(save);
  return purpose
    ? { purpose, wanted: purpose }
    : { purpose: "approach", name: "power.save", prescribed: true, wanted: { approach: save } };
}

/** The user's check against the target's, as for a tackle. */
function* rollContest(draft: Draft, exchange: Exchange, power: Power): Deciding<Blow | null> {
  const { target, command, aimedAt } = exchange;
  const terms = savingTerms(draft, target, power);
  const goal = (): Goal => ({
    rivals: [{ runner: target.id, roll: specFor(draft, [target], terms.wanted), fromSheet: true }],
  });
  const total = yield* ownCheck(draft, exchange, power, { approach: power.check ?? "force" })({
    purpose: "approach",
    goal,
  });
  const against = yield* oppose(draft, target, terms, command, aimedAt, { total });
  if (against === null) return null;
  const landed = draft.dice.reaches(total, against);
  return { rolls: { total, against }, landed, isCritical: landed && isCriticalByItself(draft, total) };
}

/** The most that a d20 can miss by and be no critical failure. */
const PLAIN_MISS = 9;

const BASIC_SHARES: Record<Degree, number> = { criticalFailure: 2, failure: 1, success: 0.5, critical: 0 };

/** In a game whose naturals only decide attacks, a save has no degrees. */
function* rollSave(draft: Draft, { runner, target, command, aimedAt }: Exchange, power: Power): Deciding<Blow | null> {
  const { chase, dice } = draft;
  const difficulty = numberFor(power.difficulty ?? "standard", chase, "task");
  const naturals = naturalsOf(draft, runner);
  const isRaised = (draft.lookups.sheet(target, chase.dice)?.level ?? -Infinity) > (power.incapacitation ?? Infinity);
  const goal = (): Goal => ({
    naturals: isRaised ? "raised" : naturals === "shift" ? naturals : undefined,
    rivals: [{ runner: runner.id, roll: { total: difficulty - (isRaised ? PLAIN_MISS : 0) }, fromSheet: true }],
  });
  const against = yield* oppose(
    draft,
    target,
    { ...savingTerms(draft, target, power), foils: true, goal },
    command,
    aimedAt,
    {},
  );
  if (against === null) return null;
  const plain = dice.reaches(against, { total: difficulty }) ? "success" : "failure";
  const rolled = naturals === "decide" ? plain : dice.degreeOf(against, difficulty);
  const degree = isRaised ? shiftedDegree(rolled, 20) : rolled;
  const landed = !isSuccess(degree);
  const share = power.onSave === "basic" ? BASIC_SHARES[degree] : power.onSave && !landed ? 0.5 : undefined;
  return { rolls: { against }, landed, isCritical: degree === "criticalFailure", share, isRaised };
}

function* rollBlow(draft: Draft, exchange: Exchange, power: Power): Deciding<Blow | null> {
  if (power.kind === "snare")
    return yield* (power.difficulty === undefined && power.check ? rollContest : rollSave)(draft, exchange, power);
  if (!power.check) return { rolls: {}, landed: true, isCritical: false };
  return yield* rollAttack(draft, exchange, ownCheck(draft, exchange, power, "attack"));
}

/** For when the game system makes no roll: a critical hit has the dice twice or, where it is a degree, everything. */
function criticalParts(parts: DamagePart[], naturals: NaturalRule | undefined): DamagePart[] {
  const again = parts.flatMap(({ dice, type }) => {
    const extra = naturals === "shift" ? dice : naturals && dice.match(/\d*d\d+/g)?.join("+");
    return { dice: extra ? `${dice}+${extra}` : dice, type };
  });
  return isDamage(damageFrom(again).damage ?? "") ? again : parts;
}

/** It waits for the GM's button, as a mishap's does. */
export function* dealDamage(
  draft: Draft,
  { runner, target, power }: { runner: Runner; target: Runner; power: Power },
  { landed, isCritical: isAnyCritical, share = Number(landed) }: Blow,
): Deciding {
  // A dry run asks which checks there are, and damage is none.
  if (!power.damage?.length || share === 0 || draft.context.dryRun) return;
  const isCritical = isAnyCritical && power.kind === "strike";
  const { damage: dice = "", damageParts } = damageFrom(
    isCritical ? criticalParts(power.damage, naturalsOf(draft, runner)) : power.damage,
  );
  const seenBy = draft.context.seenBy?.[isNpc(runner, draft.lookups) ? "npcs" : "sender"];
  const damage = yield* rollDamage(draft, runner, dice, { seenBy, damageOf: { power, isCritical } });
  draft.add({
    is: "mishap",
    id: draft.nextId(`damage ${target.id}`),
    runner: target.id,
    text: power.label,
    damageParts,
    rolls: { damage },
    from: runner.id,
    share: share === 1 ? undefined : share,
    isSingle: !power.isArea || undefined,
  });
}

/** What a power has come to, for its procedure to give it its effect. */
export interface PowerResult {
  used: SharedFactOf<"powerUsed">;
  /** It has landed, and stops its target. */
  stops: boolean;
}

/** Rolls a power, and adds its fact and its damage. Null while the target's player has yet to roll. */
export function* usePower(draft: Draft, chosen: ChosenPower, command: PowerCommand): Deciding<PowerResult | null> {
  const { runner, power, target, isShort } = chosen;
  const paid = (command.paid && !!power.costs?.length) || undefined;
  const aimedAt = { as: power, target: target?.id, paid };
  const rolled = target && (yield* rollBlow(draft, { runner, target, command, aimedAt }, power));
  if (rolled === null) return null;
  const blow = rolled && (isShort ? { rolls: rolled.rolls, landed: false, isCritical: false } : rolled);
  const isStopping = chosen.stops && !!blow?.landed;
  const isImmune = isStopping && !!target && !!power.condition && draft.lookups.isImmune(target, power.condition);
  const used = {
    is: "powerUsed",
    by: runner.id,
    power,
    target: target?.id,
    rolls: blow?.rolls ?? {},
    landed: blow?.landed,
    isCritical: blow?.isCritical || undefined,
    isShort: isShort || undefined,
    isRaised: blow?.isRaised || undefined,
    isImmune: isImmune || undefined,
    paid,
    text: command.text || undefined,
  } as const;
  draft.add(used);
  if (blow && !paid) yield* dealDamage(draft, { runner, target, power }, blow);
  return { used, stops: isStopping && !isImmune };
}
