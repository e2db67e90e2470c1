import * as v from "valibot";
import { currentAdapter } from "../../systems/registry";
import { flagsOf } from "../module";
import { findCondition } from "./conditions";
import { liveHealthOf, type HealthDice } from "./health";
import {
  afterGivingBack,
  afterRefund,
  afterTaking,
  changesFor,
  tempOwed,
  Toll,
  tollBetween,
  type Pools,
} from "./tolls";

// Putting a mishap on an actor, and giving it back (O5).

const RECORDS_KEPT = 50;
/** A write that is lost with the connection is never answered, and must not hold up the next for good. */
const PATIENCE_MS = 10_000;
const NO_HEALTH: Pools = { value: 0, temp: 0 };

/** What a mishap does to one runner. `chase` and `key` identify it, and `condition` is as the obstacle words it. */
export interface Harm {
  chase: string;
  key: string;
  runner: string;
  damage: number;
  condition?: string;
}

const Borne = v.object({
  chase: v.string(),
  key: v.string(),
  runner: v.string(),
  damage: v.number(),
  condition: v.optional(v.string()),
  ...Toll.entries,
  /** The status effect that it gives. It is `ours` unless the actor already had it from something other than a mishap. */
  status: v.optional(v.object({ id: v.string(), ours: v.boolean() })),
});
type Borne = v.InferOutput<typeof Borne>;

function recordsOf(actor: Actor.Implementation): Borne[] {
  const stored = v.parse(v.fallback(v.array(v.unknown()), []), flagsOf(actor).mishaps);
  return stored.filter((record) => v.is(Borne, record));
}

function isSame(one: Harm, other: Harm): boolean {
  return one.chase === other.chase && one.key === other.key;
}

function harmOf({ chase, key, runner, damage, condition }: Harm): Harm {
  return { chase, key, runner, damage, ...(condition !== undefined && { condition }) };
}

function statusOf({ condition }: Harm): string | undefined {
  return condition ? findCondition(condition)?.id : undefined;
}

function isOn(actor: Actor.Implementation, status: string): boolean {
  return actor.statuses.has(status) || currentAdapter()?.hasCondition?.(actor, status) === true;
}

const busy = new Map<string, Promise<unknown>>();

/** A second click must see what the first has written. */
async function inTurn(actor: Actor.Implementation, task: () => Promise<void>): Promise<void> {
  const done = (busy.get(actor.uuid) ?? Promise.resolve()).then(task);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const turn = Promise.race([Promise.allSettled([done]), patience]).then(() => {
    if (busy.get(actor.uuid) === turn) busy.delete(actor.uuid);
  });
  busy.set(actor.uuid, turn);
  await done;
}

export function harmsOn(actor: Actor.Implementation, chase: string): Harm[] {
  return recordsOf(actor).flatMap((record) => (record.chase === chase ? harmOf(record) : []));
}

export function canBear(actor: Actor.Implementation, dice: HealthDice, harm: Harm): boolean {
  return (harm.damage > 0 && liveHealthOf(actor, dice) !== undefined) || statusOf(harm) !== undefined;
}

async function bear(actor: Actor.Implementation, dice: HealthDice, harms: Harm[]): Promise<void> {
  const now = liveHealthOf(actor, dice);
  const before = recordsOf(actor);
  const fresh = harms.filter(
    (harm, place) =>
      canBear(actor, dice, harm) && ![...before, ...harms.slice(0, place)].some((old) => isSame(old, harm)),
  );
  if (fresh.length === 0) return;
  const missing = new Set(fresh.flatMap((harm) => statusOf(harm) ?? []).filter((id) => !isOn(actor, id)));
  let pools = now ?? NO_HEALTH;
  // A runner who has got up since an earlier fall is no longer prone by that one.
  const records = before.map(({ status, ...record }): Borne => ({
    ...record,
    temp: tempOwed(record, pools),
    ...(status && !missing.has(status.id) && { status }),
  }));
  for (const harm of fresh) {
    const id = statusOf(harm);
    const ours =
      id !== undefined && (missing.has(id) || records.some(({ status }) => status?.id === id && status.ours));
    const next = afterTaking(pools, Math.max(0, harm.damage));
    records.push({ ...harmOf(harm), ...tollBetween(pools, next), ...(id !== undefined && { status: { id, ours } }) });
    pools = next;
  }
  // The record comes first, so that no condition is ever on without one to say whose it is.
  const updated = await actor.update(changesFor(actor, now, pools, { mishaps: records.slice(-RECORDS_KEPT) }));
  for (const id of updated ? missing : []) await actor.toggleStatusEffect(id, { active: true });
}

async function giveBack(actor: Actor.Implementation, dice: HealthDice, harms: Harm[]): Promise<void> {
  const isReturned = (record: Borne): boolean => harms.some((harm) => isSame(harm, record));
  const others = (): Borne[] => recordsOf(actor).filter((record) => !isReturned(record));
  const given = recordsOf(actor).flatMap((record) =>
    isReturned(record) && record.status?.ours ? record.status.id : [],
  );
  for (const id of new Set(given)) {
    // Foundry throws for a status that the world has lost since, as when a module is switched off.
    if (findCondition(id)?.id === id && !others().some(({ status }) => status?.id === id))
      await actor.toggleStatusEffect(id, { active: false });
  }
  const returned = recordsOf(actor).filter(isReturned);
  if (returned.length === 0) return;
  const now = liveHealthOf(actor, dice);
  const start = now ?? NO_HEALTH;
  const next = returned.reduceRight(
    (pools: Pools, record) => afterGivingBack(pools, afterRefund(record, start, pools), now?.max),
    start,
  );
  await actor.update(changesFor(actor, now, next, { mishaps: others() }));
}

/** Passes over any that the actor bears already, or cannot bear. Unlike fatigue, this is damage like any other. */
export async function bearHarms(actor: Actor.Implementation, dice: HealthDice, harms: Harm[]): Promise<void> {
  await inTurn(actor, () => bear(actor, dice, harms));
}

/** A condition stays if the actor had it anyway, or if another of its mishaps gives it too. */
export async function giveBackHarms(actor: Actor.Implementation, dice: HealthDice, harms: Harm[]): Promise<void> {
  await inTurn(actor, () => giveBack(actor, dice, harms));
}
