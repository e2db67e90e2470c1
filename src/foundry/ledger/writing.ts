import { cached } from "../../basics/memo";
import { refuse } from "../../basics/refusal";
import { currentAdapter } from "../../systems/registry";
import type { HealthDice } from "../actors/health";
import { isStored } from "../storage/store";
import { Disconnected, whileOnline } from "../transport/connection";
import { ledgerChanges, ledgerOf, type Ledger, type LedgerLine, type PendingWrite } from "./lines";
import { countOn, levelOn, makePendingWrite } from "./pending-writes";
import { isCured, Posting } from "./posting";

// Writing to an actor, one posting at a time, so that a dropped connection leaves nothing that cannot be finished.

type Actor = Actor.Implementation;

const queues = new Map<string, foundry.utils.Semaphore>();

/** Health and the ledger are one update, so that neither can land without the other. */
async function store(actor: Actor, ledger: Ledger, numbers: object = {}, options?: object): Promise<void> {
  const lines = ledger.lines.filter(({ chase }) => isStored(chase));
  const changes = { ...numbers, ...ledgerChanges(actor, { ...ledger, lines }) };
  // Foundry writes into the options that it is given. A module can veto an update, which then gives nothing.
  const updated = await whileOnline(() => actor.update(changes, structuredClone(options))).catch(unlessDropped);
  if (!updated) refuse("ledger.notWritten", { name: actor.name });
}

/** Foundry has reported a write that failed, and what came of it is read from the actor. */
function unlessDropped(error: unknown): undefined {
  if (error instanceof Disconnected) throw error;
  return undefined;
}

/** Makes the changes that were noted, and keeps only the lines whose conditions did go on. */
async function finishPendingWrites(actor: Actor, dice: HealthDice): Promise<void> {
  const { errands } = ledgerOf(actor, dice);
  if (errands.length === 0) return;
  for (const pending of errands) await whileOnline(() => makePendingWrite(actor, pending)).catch(unlessDropped);
  const isRefused = ({ stage, status }: LedgerLine): boolean =>
    stage === "pending" && !!status && levelOn(actor, status) < status.level;
  const { lines } = ledgerOf(actor, dice);
  const kept = lines.filter((line) => !isRefused(line));
  await store(actor, {
    lines: kept.map((line) => (line.stage === "pending" ? { ...line, stage: undefined } : line)),
    errands: [],
  });
  const refused = lines.find(isRefused)?.condition;
  if (refused) refuse("ledger.refused", { name: actor.name, condition: { condition: refused } });
  // A rest may have filled what Undo gives back.
  const isOwed = ({ kind, from, to }: PendingWrite): boolean => kind !== "resource" || to < from;
  if (errands.some((pending) => isOwed(pending) && countOn(actor, pending) === pending.from))
    refuse("ledger.notWritten", { name: actor.name });
}

/** It is being written to, a writer left that unfinished, or one of its conditions has been cured since. */
export function isOutOfDate(actor: Actor, dice: HealthDice): boolean {
  const { lines, errands } = ledgerOf(actor, dice);
  return (
    !!queues.get(actor.uuid)?.active || errands.length > 0 || lines.some((line) => !line.isOld && isCured(actor, line))
  );
}

/** `fill` is called in the actor's turn, and must go by things as they then are. */
export async function postTo(actor: Actor, dice: HealthDice, fill: (posting: Posting) => void): Promise<void> {
  const queue = cached(queues, actor.uuid, () => new foundry.utils.Semaphore(1));
  await queue.add(async () => {
    await finishPendingWrites(actor, dice);
    const posting = new Posting(actor, dice);
    fill(posting);
    const { ledger, changes, kinds } = posting;
    if (kinds.size === 0) return;
    const errands = ledger.errands.filter(({ from, to }) => from !== to);
    const options = kinds.has("damage") ? undefined : currentAdapter()?.fatigueOptions;
    await store(actor, { ...ledger, errands }, changes, options);
    await finishPendingWrites(actor, dice);
  });
}
