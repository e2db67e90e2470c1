import { best } from "../../../basics/fields";
import type { Phrase } from "../../../basics/phrase";
import { Refusal, refuse, unlessRefused } from "../../../basics/refusal";
import type { Outcome } from "../../../dice/outcome";
import type { Deciding } from "../../../engine/rules/draft";
import { shortfallOf } from "../../../engine/rules/powers";
import { specFor } from "../../../engine/rules/rolling";
import { dealDamage, rollAttack } from "../../../engine/rules/strikes";
import { isAffordable, isCostly, type Power } from "../../../engine/runners/power";
import { checksOf } from "../../../engine/runners/sheet";
import type { ClockDraft, ClockRunner } from "./chase";
import { tacticCheck } from "./checks";
import { CLOCK_SHEETS } from "./powers";
import { addDeed, type AllowedAction } from "./tactics";
import { chooseTarget, type TacticCommand } from "./targets";

// The Attack button, with whichever weapon its check stands for.

/** The attack that is rolled, and why it does not reach (S3). A plain click takes the best that does. */
function weaponFor(
  draft: ClockDraft,
  runner: ClockRunner,
  target: ClockRunner,
  command: TacticCommand,
): { check?: string; shortfall?: Phrase } {
  const { chase, lookups, given } = draft;
  const chosen = given.total ? (given.total.check ?? given.total.rolledAs) : command.check;
  if (!chase.reach || chase.asPrinted || command.waive || CLOCK_SHEETS.gapBetween(chase, runner, target) === "near")
    return { check: chosen };
  const shortfallWith = (check: string | undefined): Phrase | undefined =>
    shortfallOf(CLOCK_SHEETS, chase, runner, target, (check && lookups.power(runner, chase.dice, check)) || {});
  const shortfall = shortfallWith(chosen ?? unlessRefused(() => specFor(draft, [runner], "attack").about?.check));
  if (chosen ?? !shortfall) return { check: chosen, shortfall };
  const others = checksOf(runner, chase.dice, lookups).filter(
    ({ id, uses }) => uses.includes("attack") && !shortfallWith(id),
  );
  const check = best(others, ({ bonus }) => bonus)?.id;
  return check ? { check } : { shortfall };
}

function powerFor(draft: ClockDraft, runner: ClockRunner, check: string | undefined): Power | undefined {
  const id = check ?? unlessRefused(() => specFor(draft, [runner], "attack").about?.check);
  return id === undefined ? undefined : draft.lookups.power(runner, draft.chase.dice, id);
}

/** Whatever costs more than ammunition is used as a power, so that it is paid for. A roll from chat was paid for on the sheet. */
function requireFree(draft: ClockDraft, runner: ClockRunner, command: TacticCommand, check: string | undefined): void {
  if (draft.chase.asPrinted || command.waive || command.from?.total || draft.given.total || draft.context.earlier)
    return;
  const power = powerFor(draft, runner, check);
  if (power && isCostly(power)) refuse("clock.power.costs", { power: power.label });
}

/** What its damage is that of. A costly attack's is on the sheet's own card. */
function powerBehind(
  draft: ClockDraft,
  runner: ClockRunner,
  total: Outcome,
  check: string | undefined,
): Power | undefined {
  if (draft.chase.asPrinted || draft.context.dryRun || total.source === "waived") return undefined;
  const power = powerFor(draft, runner, total.check ?? total.rolledAs ?? check);
  return power && !isCostly(power) && isAffordable(power) ? power : undefined;
}

/** A hit takes a success from the target's side (C8). */
export function* attack(draft: ClockDraft, { runner, acted }: AllowedAction, command: TacticCommand): Deciding {
  const target = chooseTarget(draft.chase, runner.side, command.target);
  const { check, shortfall } = weaponFor(draft, runner, target, command);
  requireFree(draft, runner, command, check);
  // Under the veil a refusal would tell the lead.
  if (shortfall && !draft.chase.veiled) throw new Refusal(shortfall);
  const blow = yield* rollAttack(draft, { runner, target, command, aimedAt: { target: target.id } }, (terms) =>
    tacticCheck(draft, runner, "attack", { ...command, check }, terms),
  );
  if (!blow) return;
  const { rolls, natural } = blow;
  const success = blow.landed && !shortfall;
  draft.add({ ...acted, target: target.id, rolls, success, natural, isShort: shortfall && true });
  const power = powerBehind(draft, runner, rolls.total, check);
  if (power?.costs?.length) draft.add({ is: "shot", by: runner.id, costs: power.costs });
  if (!success) return;
  if (power) yield* dealDamage(draft, { runner, target, power }, blow);
  addDeed(draft, runner, "hit", rolls.total);
}
