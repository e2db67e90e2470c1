import * as v from "valibot";
import { LIMITS } from "./limits";
import { phrase, type Key, type Part, type Phrase } from "./phrase";

/** What code may tell refusals apart by. Their words are only for showing. */
export type RefusalCode =
  /** The rules, the sender's rights or the state of the world do not allow it. */
  | "notAllowed"
  /** A runner's sheet lacks what a check needs, which the GM can mend. */
  | "noNumber"
  /** The input cannot be read. */
  | "invalid"
  /** It counts once a GM has accepted it, or has undone the steps that were built on the roll. */
  | "needsGm"
  | "needsUndo"
  /** A table has nothing more to give. */
  | "exhausted"
  /** No reply came, so it may yet land. */
  | "unanswered"
  /** A bug, which has a notice of its own. */
  | "failed";

/** A string has already been put into words. */
export type Reason = Phrase | string;

/** Why something cannot be done. Thrown and caught as control flow. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly code: RefusalCode = "notAllowed",
  ) {
    super(JSON.stringify(reason));
  }
}

export function refuse(key: Key, data?: Record<string, Part>): never {
  throw new Refusal(phrase(key, data));
}

export function refuseAs(code: RefusalCode, key: Key, data?: Record<string, Part>): never {
  throw new Refusal(phrase(key, data), code);
}

/** Any error but a refusal is a bug, and travels on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

export function reasonOf(error: unknown): Reason {
  return asRefusal(error).reason;
}

/** A length is typed in the scene's unit and checked in metres, so no message repeats the number that it was given. */
function explain({ type, requirement }: v.BaseIssue<unknown>): Key | undefined {
  if (type === "max_length") return "invalid.tooLong";
  if (type === "non_empty") return "invalid.empty";
  if (type === "integer") return "invalid.notWhole";
  if (type === "number") return "invalid.notNumeric";
  if (type === "gt_value") return "invalid.notAbove";
  if (type !== "min_value" && type !== "max_value") return undefined;
  if (Math.abs(Number(requirement)) === LIMITS.number) return "invalid.outOfRange";
  return type === "min_value" ? "invalid.tooSmall" : "invalid.tooLarge";
}

/** Checks input from outside, and refuses it by naming the first field that is wrong. */
export function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? refuseAs("invalid", "invalid.shape");
  if (issue.expected === "never") refuseAs("invalid", "invalid.unknown", { field });
  if (issue.input === undefined) refuseAs("invalid", "invalid.missing", { field });
  const key = explain(issue);
  const isHuge = Math.abs(Number(issue.requirement)) === LIMITS.number;
  const limit = isHuge ? LIMITS.number : Number(issue.requirement) || 0;
  if (key) refuseAs("invalid", key, { field: { field }, limit });
  return refuseAs("invalid", "invalid.choice", { field, received: issue.received.slice(0, 40) });
}

/** What some work comes to, or undefined if it is refused. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    asRefusal(error);
    return undefined;
  }
}
