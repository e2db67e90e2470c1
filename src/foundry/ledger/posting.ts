import { isAutomatic, isSameCost, type Cost } from "../../engine/log/costs";
import { currentAdapter } from "../../systems/registry";
import { findCondition } from "../actors/conditions";
import { healthPathsOf, type HealthDice } from "../actors/health";
import { asHeroPoints, heroPointsOf } from "../actors/hero-points";
import { ledgerOf, type Ledger, type LedgerLine, type PendingWrite } from "./lines";
import { lose, Numbers, regain } from "./losses";
import { countOn, levelOn, levelRuleFor } from "./pending-writes";

/** The status effect that a cost would put on this actor, unless the game lacks it or the actor is immune. */
export function statusFor(actor: Actor.Implementation, { condition }: Pick<Cost, "condition">): string | undefined {
  const id = condition && findCondition(condition)?.id;
  return id && !currentAdapter()?.isImmune?.(actor, id) ? id : undefined;
}

/** Its condition has come off by other means. If the actor gets it again, that is none of the chase's doing. */
export function isCured(actor: Actor.Implementation, { status, stage }: LedgerLine): boolean {
  return !!status && !stage && levelOn(actor, status) === 0;
}

/** Some changes to one actor and its ledger, worked out together so that one update can store them. */
export class Posting {
  readonly ledger: Ledger;
  private readonly numbers: Numbers;
  /** The kinds of cost that have changed. */
  readonly kinds = new Set<Cost["kind"]>();

  #heroPoints: number | undefined;

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly dice: HealthDice,
  ) {
    this.ledger = ledgerOf(actor, dice);
    this.numbers = new Numbers(actor);
    for (const line of this.ledger.lines.filter((one) => isCured(actor, one))) {
      Object.assign(line, { status: undefined, stage: "cured" });
      this.kinds.add(line.kind);
    }
  }

  /** The changes to the actor's own data. */
  get changes(): object {
    const [path, points] = [currentAdapter()?.heroPoints, this.#heroPoints];
    return {
      ...this.numbers.changes,
      ...(path && points !== undefined && { [`system.${path}`]: asHeroPoints(this.actor, points) }),
    };
  }

  /** Makes this the amount that is applied of a cost, which is booked to `chase`. */
  setApplied(chase: string, cost: Cost, amount: number, undone?: LedgerLine["undone"]): void {
    const { runner, kind, key, condition } = cost;
    const known = this.#lineFor(chase, cost);
    const line = known ?? { chase, runner, kind, key, condition, amount: 0 };
    const change = amount - line.amount;
    if (change === 0 || !this.#make(line, cost, change)) return;
    const comesBack = line.stage === "over" || line.stage === "cured" ? undefined : undone;
    Object.assign(line, { amount, undone: comesBack, isOld: undefined });
    if (!known) this.ledger.lines.push(line);
    if (amount === 0 && !comesBack) this.ledger.lines = this.ledger.lines.filter((other) => other !== line);
    this.kinds.add(kind);
  }

  /** Takes a condition off for good. Its line stays, so that it is not offered again. */
  endCondition(chase: string, cost: Cost): void {
    const line = this.#lineFor(chase, cost);
    if (!line?.status) return;
    this.#takeOff(line);
    line.stage = "over";
    this.kinds.add(line.kind);
  }

  #lineFor(chase: string, cost: Cost): LedgerLine | undefined {
    return this.ledger.lines.find((line) => line.chase === chase && isSameCost(line, cost));
  }

  /** Gives false if it cannot be applied to the actor. */
  #make(line: LedgerLine, cost: Cost, change: number): boolean {
    if (isAutomatic(cost)) this.#spend(line, cost, change);
    else if (change > 0) return cost.kind === "condition" ? this.#putOn(line, change) : this.#hurt(line, cost, change);
    else if (cost.kind === "condition") this.#takeOff(line);
    else regain(this.numbers, this.ledger.lines, line, line.amount + change);
    return true;
  }

  /** A running total has no parts, and no resistance helps against it. */
  #hurt(line: LedgerLine, { parts }: Cost, amount: number): boolean {
    const paths = (line.amount > 0 && line.paths) || healthPathsOf(this.actor, this.dice);
    if (!paths) return false;
    line.dealt = parts && currentAdapter()?.damageTaken?.(this.actor, parts);
    lose(this.numbers, this.ledger.lines, line, paths, Math.max(0, line.dealt ?? amount));
    return true;
  }

  #pendingFor(kind: PendingWrite["kind"], id: string, source?: string): PendingWrite {
    const known = this.ledger.errands.find((pending) => pending.kind === kind && pending.id === id);
    if (known) return known;
    const now = countOn(this.actor, { kind, id });
    const pending = { kind, id, from: now, to: now, source };
    this.ledger.errands.push(pending);
    return pending;
  }

  #spend(line: LedgerLine, { kind, key, source }: Cost, change: number): void {
    const pending = kind === "ammunition" || kind === "resource" ? this.#pendingFor(kind, key, source) : undefined;
    const [held, short] = [pending?.to ?? this.#heroPoints ?? heroPointsOf(this.actor) ?? 0, line.short ?? 0];
    const paid = change > 0 ? Math.min(change, held) : Math.min(0, change + short);
    line.short = short + change - paid || undefined;
    if (pending) pending.to -= paid;
    else if (paid !== 0) this.#heroPoints = held - paid;
  }

  #othersHolding(line: LedgerLine, id: string): NonNullable<LedgerLine["status"]>[] {
    return this.ledger.lines.flatMap((other) => (other !== line && other.status?.id === id ? other.status : []));
  }

  #putOn(line: LedgerLine, amount: number): boolean {
    const id = statusFor(this.actor, line);
    if (!id) return false;
    const [pending, rule] = [this.#pendingFor("condition", id), levelRuleFor(id)];
    const now = pending.to;
    const highest = rule ? (currentAdapter()?.conditionLevels?.highest?.(id) ?? Infinity) : 1;
    const level = Math.min(highest, rule === "adds" ? now + amount : amount);
    const others = this.#othersHolding(line, id);
    const isAllOurs = rule !== "adds" && others.some((other) => other.level >= now);
    line.status = { id, level, base: isAllOurs ? Math.min(now, ...others.map(({ base }) => base)) : now };
    pending.to = Math.max(now, level);
    line.stage = pending.from < level ? "pending" : undefined;
    return true;
  }

  /** A condition stays as far as the actor had it anyway, another mishap gives it too, or it has got worse since. */
  #takeOff(line: LedgerLine): void {
    if (!line.status) return;
    const { id, base, level } = line.status;
    const pending = this.#pendingFor("condition", id);
    const others = this.#othersHolding(line, id);
    if (levelRuleFor(id) === "adds") {
      pending.to = Math.max(0, pending.to - (level - base));
      // The levels that were added on top of these move down.
      for (const later of others.filter((other) => other.base >= level))
        Object.assign(later, { base: later.base - (level - base), level: later.level - (level - base) });
    } else if (pending.to <= level)
      pending.to = Math.min(pending.to, Math.max(base, ...others.map((other) => other.level)));
    line.status = undefined;
  }
}
