import { readSpace, spacesFor, type Space } from "../../basics/units";
import { rememberSpace, spaceOf } from "../../foundry/canvas/scene-scale";
import { say, t } from "../../foundry/i18n";
import type { Form } from "./form";
import type { Piece } from "./layout";

function idOf({ length, unit }: Space): string {
  return `${length} ${unit}`;
}

/** Asks how long a space is, on a scene whose unit is unknown or far too large. Any other scene has no question. */
export function scaleQuestion(
  form: Form,
  scene: Scene.Implementation | undefined,
  onAnswered?: () => void,
): Piece | undefined {
  if (!scene || readSpace(scene.grid)) return undefined;
  const choices = spacesFor(scene.grid).map((space) => ({
    id: idOf(space),
    value: space,
    label: t(`unit.${space.unit}`, { value: space.length }),
  }));
  return form.choice("space", t("scale.question"), choices, {
    hint: t("scale.hint", { grid: `${say(scene.grid.distance)} ${scene.grid.units}`.trim() }),
    initial: idOf(spaceOf(scene)),
    onChoose: (space) => rememberSpace(scene, space).finally(onAnswered),
  });
}
