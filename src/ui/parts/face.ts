import { portrait } from "../../basics/portrait";
import type { Identity } from "../../engine/visibility/perspective";
import type { RunnerView, View } from "../../engine/visibility/view";
import { say, t } from "../../foundry/i18n";
import { modulePath } from "../../foundry/module";

/** A runner's picture, or a stand-in. */
export function faceOf({ img, unknown, isForce }: Partial<Identity>): string {
  return portrait(img) ?? modulePath(`assets/${unknown ? "masked" : isForce ? "force" : "runner"}.svg`);
}

/** "×3" for a group. */
export function sizeLabel(size = 1): string | undefined {
  return size > 1 ? t("runner.size", { size }) : undefined;
}

export const CREW_ICON = "car-side";

/** Namesakes on one side are numbered, so that a face on the stage can be found in the list. */
export function listedName({ runners }: View, { id, name, side }: RunnerView): string {
  const namesakes = runners.filter((one) => one.side === side && one.name === name);
  return namesakes.length > 1 ? `${name} ${say(namesakes.findIndex((one) => one.id === id) + 1)}` : name;
}
