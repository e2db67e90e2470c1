import * as v from "valibot";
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

/** Checks input from outside, and refuses it by naming the first field that is wrong. */
export function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const data = { field: field ?? "", expected: issue.expected ?? issue.type, received: issue.received.slice(0, 40) };
  if (field === null) refuse("invalid.shape", data);
  if (issue.expected === "never") refuse("invalid.unknown", data);
  if (issue.input === undefined) refuse("invalid.missing", data);
  if (issue.type === "max_length") refuse("invalid.tooLong", { field, limit: Number(issue.requirement) });
  return refuse(issue.type === "variant" ? "invalid.choice" : "invalid.value", data);
}
