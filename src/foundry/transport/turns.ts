import * as v from "valibot";
import { Id } from "../../basics/fields";
import { refuse } from "../../basics/refusal";
import { atMost, whileOnline } from "./connection";
import { request, type Reply } from "./relay";

// Foundry lets the later of two writes win. So GMs who change what they have just read take turns, which the writer
// hands out. The server keeps messages in order, so whoever gets a turn has heard of all that the last one wrote.

/** Asks for a turn, or says which one is `over`. */
export const TurnBody = v.object({ op: v.literal("turn"), over: v.optional(Id) });

/** A tab can close in the middle of its turn. */
const LONGEST_TURN_MS = 5000;
const queue = new foundry.utils.Semaphore(1);
const enders = new Map<string, () => void>();

/** The writer's part. It answers when the turn begins. */
export async function grantTurn(id: string, { over }: v.InferOutput<typeof TurnBody>, sender: User): Promise<Reply> {
  if (!sender.isGM) refuse("refusal.gmOnly");
  if (over) enders.get(over)?.();
  else
    await new Promise<void>((begin) => {
      void queue.add(async () => {
        begin();
        await atMost(LONGEST_TURN_MS, new Promise<void>((end) => enders.set(id, end)));
        enders.delete(id);
      });
    });
  return { ok: true };
}

/** Reads and writes while no other GM does. If no writer answers, saving out of turn is better than not saving. */
export async function inOwnTurn<Result>(save: () => Promise<Result>): Promise<Result> {
  const id = foundry.utils.randomID();
  let asked: Promise<Reply> | undefined;
  try {
    await whileOnline(() => (asked = request(id, { op: "turn" })));
    return await whileOnline(save);
  } finally {
    void asked?.then(() => request(foundry.utils.randomID(), { op: "turn", over: id }));
  }
}
