import * as v from "valibot";
import { rowFlags, tableFlags } from "./flags";

/** A document stamped with a newer build than the running one fails to migrate, so use the oldest that we support. */
export const CORE_VERSION = "13.341";

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/, "An id is 16 letters and digits"));
const name = v.pipe(v.string(), v.trim(), v.nonEmpty("A name cannot be blank"));
const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const _stats = v.object({ coreVersion: v.literal(CORE_VERSION) });

const row = v.strictObject({
  _id: id,
  _key: v.string(),
  type: v.literal("text"),
  name,
  description: v.string(),
  img: v.string(),
  documentUuid: v.null(),
  weight: count,
  range: v.strictTuple([count, count]),
  drawn: v.literal(false),
  flags: rowFlags,
  _stats,
});

export const tableSchema = v.object({
  _id: id,
  _key: v.string(),
  name,
  img: v.string(),
  // Foundry cannot roll a table with no formula from a locked pack.
  formula: v.pipe(v.string(), v.regex(/^1d[1-9]\d*$/, "A formula is one die, such as 1d20")),
  flags: tableFlags,
  results: v.array(row),
  _stats,
});

export type Table = v.InferOutput<typeof tableSchema>;
