import * as v from "valibot";
import { Amount, Id } from "../../basics/fields";
import { Spent } from "../../engine/log/entry";
import { ROLL_MODES } from "../compat";
import { HarmOrder } from "../ledger/settle";
import { Prefs } from "../storage/stored-chase";

// What the writer can be asked.

const SpentInput = v.object({ ...Spent.entries, shots: Amount });

const mode = v.picklist(ROLL_MODES);
/** A request for a new entry in a log. */
export const Body = v.variant("op", [
  v.object({ op: v.literal("start"), mode, scene: Id, setup: v.looseObject({ rules: Id }), prefs: Prefs }),
  v.object({
    op: v.literal("command"),
    mode,
    chase: Id,
    command: v.unknown(),
    moment: v.string(),
    after: v.optional(Id),
    /** Earlier requests that the sender gave up on. */
    unless: v.optional(v.array(Id)),
    called: v.optional(v.boolean()),
    rolls: v.pipe(v.array(v.unknown()), v.maxLength(20)),
    spent: v.optional(v.pipe(v.array(SpentInput), v.maxLength(20))),
  }),
]);
export type Body = v.InferOutput<typeof Body>;

/** A request to put harm on actors or to take it off, which is no step of the chase. */
export const HarmBody = v.object({ op: v.literal("harm"), chase: Id, order: HarmOrder });
export type HarmBody = v.InferOutput<typeof HarmBody>;
