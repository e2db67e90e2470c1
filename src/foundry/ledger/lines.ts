import * as v from "valibot";
import { Flag } from "../../basics/fields";
import { declaredPaths, pathsFrom, StoredPaths, type HealthDice } from "../actors/health";
import { flagsOf, MODULE_ID } from "../module";

// The ledger as an actor keeps it: a line for each thing that a chase has taken from it.

const optionalNumber = v.optional(v.number());

/** How much came off health and its buffers. */
const Loss = v.object({
  value: v.number(),
  temp: v.number(),
  stamina: optionalNumber,
  /** The temporary health that it left. Any more than that has come from elsewhere since. */
  tempLeft: optionalNumber,
});
export type Loss = v.InferOutput<typeof Loss>;

const LedgerLine = v.object({
  chase: v.string(),
  runner: v.string(),
  kind: v.string(),
  key: v.string(),
  /** How much of the cost has been applied to the actor. */
  amount: v.number(),
  /** What was applied before an undo. That returns with its step, as long as the chase has had only this many. */
  undone: v.optional(v.object({ amount: v.number(), steps: v.number() })),
  /** It is from before the ledger, and counts as settled. */
  isOld: Flag,
  loss: v.optional(Loss),
  paths: v.optional(StoredPaths),
  /** The damage that was left after resistances. */
  dealt: optionalNumber,
  /** As the obstacle words it. */
  condition: v.optional(v.string()),
  /** The status effect that it holds at `level`. The actor had it at `base` for other reasons. */
  status: v.optional(v.object({ id: v.string(), base: v.number(), level: v.number() })),
  /** Its condition has yet to be seen on the actor, has been taken off at the ending, or has been cured elsewhere. */
  stage: v.optional(v.picklist(["pending", "over", "cured"])),
  /** The points or shots that the actor did not have, and so does not get back. */
  short: optionalNumber,
});
export type LedgerLine = v.InferOutput<typeof LedgerLine>;

/** A change that needs a write of its own. It is noted first, so that a dropped connection cannot leave it half made. */
const PendingWrite = v.object({
  kind: v.picklist(["condition", "ammunition", "resource"]),
  id: v.string(),
  from: v.number(),
  to: v.number(),
  source: v.optional(v.string()),
});
export type PendingWrite = v.InferOutput<typeof PendingWrite>;

export interface Ledger {
  lines: LedgerLine[];
  /** The pending writes, under their stored name. */
  errands: PendingWrite[];
}

/** One that cannot be read must not take the others along. */
function readableItems<Item>(schema: v.GenericSchema<unknown, Item>, stored: unknown): Item[] {
  return (Array.isArray(stored) ? stored : []).flatMap((item) => {
    const { success, output } = v.safeParse(schema, item);
    return success ? [output] : [];
  });
}

const OldFatigue = v.object({ chase: v.string(), runner: v.string(), fatigue: v.number(), ...Loss.entries });
const OldMishap = v.object({
  ...v.pick(LedgerLine, ["chase", "runner", "key", "condition"]).entries,
  ...Loss.entries,
  damage: v.number(),
  status: v.optional(v.object({ id: v.string(), ours: v.boolean() })),
});

/** Before the ledger, an actor had two lists. What they took from a token's first bar must go back there. */
function oldLines({ fatigue, mishaps }: Record<string, unknown>, dice: HealthDice): LedgerLine[] {
  if (!fatigue && !mishaps) return [];
  const bar = game.system.primaryTokenAttribute;
  const paths = declaredPaths(dice) ?? (bar ? pathsFrom(`${bar}.value`) : undefined);
  const tired = readableItems(OldFatigue, fatigue).map(({ chase, runner, fatigue: amount, ...loss }): LedgerLine => ({
    chase,
    runner,
    kind: "fatigue",
    key: "",
    amount,
    loss,
    paths,
  }));
  const harmed = readableItems(OldMishap, mishaps).flatMap(
    ({ chase, runner, key, damage, condition, status, ...loss }): LedgerLine[] => {
      const held = status && { id: status.id, base: status.ours ? 0 : 1, level: 1 };
      return [
        ...(damage > 0 ? [{ chase, runner, key, kind: "damage", amount: damage, loss, paths } as const] : []),
        ...(condition ? [{ chase, runner, key, kind: "condition", amount: 1, condition, status: held } as const] : []),
      ];
    },
  );
  return [...tired, ...harmed].map((line) => ({ ...line, isOld: true }));
}

/** A copy, which the caller may change. */
export function ledgerOf(actor: Actor.Implementation, dice: HealthDice): Ledger {
  const flags = flagsOf(actor);
  const { lines, errands } = Object(flags.ledger) as Record<string, unknown>;
  return {
    lines: flags.ledger ? readableItems(LedgerLine, lines) : oldLines(flags, dice),
    errands: readableItems(PendingWrite, errands),
  };
}

/** The update that stores a ledger, which from then on holds the old lists' lines too. */
export function ledgerChanges(actor: Actor.Implementation, ledger: Ledger): Actor.UpdateData {
  const old = ["fatigue", "mishaps"].filter((list) => flagsOf(actor)[list]).map((list) => [list, null] as const);
  return { flags: { [MODULE_ID]: { ...Object.fromEntries(old), ledger } } };
}
