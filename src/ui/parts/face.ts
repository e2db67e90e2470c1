import { portrait } from "../../basics/portrait";
import type { Identity } from "../../engine/visibility/perspective";
import { t } from "../../foundry/i18n";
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
