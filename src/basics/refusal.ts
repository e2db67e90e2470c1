import * as v from "valibot";
import { LIMITS } from "./limits";
import { phrase, type Key, type Part, type Phrase } from "./phrase";

/** Why something cannot be done. Thrown and caught as control flow; it never means a bug. */
export class Refusal extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.key);
  }
}

export function refuse(key: Key, data?: Record<string, Part>): never {
  throw new Refusal(phrase(key, data));
}

/** The reason behind a refusal. Any other error is a bug, and travels on. */
export function reasonOf(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  throw error;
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
  const field = v.getDotPath(issue) ?? refuse("invalid.shape");
  if (issue.expected === "never") refuse("invalid.unknown", { field });
  if (issue.input === undefined) refuse("invalid.missing", { field });
  const key = explain(issue);
  if (key)
    refuse(key, {
      field: { field },
      limit: key === "invalid.outOfRange" ? LIMITS.number : Number(issue.requirement) || 0,
    });
  return refuse("invalid.choice", { field, received: issue.received.slice(0, 40) });
}

/** What some work comes to, or undefined if it is refused. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    reasonOf(error);
    return undefined;
  }
}
