import { reasonOf } from "../../basics/refusal";
import { say } from "../../foundry/i18n";

/** A refusal that has already been put into words. */
export class Complaint extends Error {}

export function complaintOf(error: unknown): string {
  return error instanceof Complaint ? error.message : say(reasonOf(error));
}

/** What something comes to, or else why it was refused. */
export function attempt<Value>(work: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: complaintOf(error) };
  }
}
