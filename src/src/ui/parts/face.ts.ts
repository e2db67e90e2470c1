import type { RunnerView, View } from "../../../engine/visibility/view";
import { say } from "../../../foundry/i18n";

/** Namesakes on one side are numbered, so that a face on the stage can be found in the list. */
export function listedName({ runners }: View, { id, name, side }: RunnerView): string {
  const namesakes = runners.filter((one) => one.side === side && one.name === name);
  return namesakes.length > 1 ? `${name} ${say(namesakes.findIndex((one) => one.id === id) + 1)}` : name;
}
