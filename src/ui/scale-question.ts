import { say, t } from "../foundry/i18n";
import { rememberSpace, spaceOf } from "../foundry/scene-scale";
import { readSpace, spacesFor, type Space } from "../rules/units";

interface ScaleQuestion {
  /** The scene's own words for one space. */
  grid: string;
  chosen: string;
  options: { id: string; text: string }[];
}

function idOf({ length, unit }: Space): string {
  return `${length} ${unit}`;
}

/** What the field `space` asks about a scene whose unit is unknown or far too large. Any other scene has no question. */
export function scaleQuestion(scene: Scene.Implementation | undefined): ScaleQuestion | undefined {
  if (!scene || readSpace(scene.grid)) return undefined;
  return {
    grid: `${say(scene.grid.distance)} ${scene.grid.units}`.trim(),
    chosen: idOf(spaceOf(scene)),
    options: spacesFor(scene.grid).map((space) => ({
      id: idOf(space),
      text: t(`unit.${space.unit}`, { value: space.length }),
    })),
  };
}

export async function answerScale(scene: Scene.Implementation | undefined, id: string): Promise<void> {
  const space = scene && spacesFor(scene.grid).find((offered) => idOf(offered) === id);
  if (space) await rememberSpace(scene, space);
}
