import * as v from "valibot";
import { guessSpace, readSpace, UNITS, type Space } from "../../basics/units";
import { flagsOf, MODULE_ID } from "../module";
import { whileOnline } from "../transport/connection";

/** What the GM said that a space counts as, with the grid that the question was about. */
const ChosenSpace = v.object({
  length: v.pipe(v.number(), v.gtValue(0)),
  unit: v.picklist(UNITS),
  distance: v.number(),
  units: v.string(),
});

/** How long a space of this scene is in a chase. An answer lapses when the grid's scale is changed. */
export function spaceOf(scene: Scene.Implementation): Space {
  const { distance, units } = scene.grid;
  const { space: answer } = flagsOf(scene);
  const isAnswered = v.is(ChosenSpace, answer) && answer.distance === distance && answer.units === units;
  return readSpace(scene.grid) ?? (isAnswered ? { length: answer.length, unit: answer.unit } : guessSpace(scene.grid));
}

export async function rememberSpace(scene: Scene.Implementation, space: Space): Promise<void> {
  const { distance, units } = scene.grid;
  const flags = { [MODULE_ID]: { space: { ...space, distance, units } } };
  await whileOnline(() => scene.update({ flags }, { render: false }));
}

export function watchScale(onChange: (scene: Scene.Implementation) => void): void {
  Hooks.on("updateScene", (scene, changed) => {
    if ("grid" in changed || "space" in flagsOf(changed as { flags?: object })) onChange(scene);
  });
}
