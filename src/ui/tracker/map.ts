import { setPrefs } from "../../foundry/store";
import { returnTokens, straightPath } from "../../foundry/token-map";
import type { Point } from "../../rules/map";
import type { Action } from "../helpers/register";
import { answerScale, scaleQuestion } from "../scale-question";
import type { Contents } from "../window";
import type { Asked, Desk } from "./desk";

function isViewing({ stored }: Desk): boolean {
  return canvas.ready && canvas.scene?.id === stored.scene.id;
}

function startMarking(desk: Desk): void {
  const points: Point[] = [];
  // A right button drags the map.
  const onPress = ({ button }: { button: number }): void => {
    if (button !== 0 || !isViewing(desk)) return;
    const point = { x: Math.round(canvas.mousePosition.x), y: Math.round(canvas.mousePosition.y) };
    points.push(point);
    void canvas.ping(point);
    desk.repaint();
  };
  const stop = (): void => {
    canvas.stage?.off("pointerdown", onPress);
    desk.change({ marking: undefined });
  };
  desk.workings.marking?.stop();
  canvas.stage?.on("pointerdown", onPress);
  desk.change({ menu: undefined, marking: { points, stop } });
}

export function mapActions(desk: Desk): Record<string, Action> {
  const { stored, workings } = desk;
  const follow = (path: Point[] = []): Promise<void> => setPrefs(stored, { path });
  const actions = { line: () => follow(straightPath(stored)), mark: () => startMarking(desk), stop: () => follow() };
  const contents = (): Contents => ({
    viewing: isViewing(desk),
    scene: stored.scene.name,
    // A clock chase counts in spaces, however long they are.
    scale: desk.chase.rules === "distance" && scaleQuestion(stored.scene),
    actions,
  });
  const chosen = ({ value }: HTMLInputElement): Promise<void> => answerScale(stored.scene, value);
  return {
    map: (asked: Asked) => desk.ask({ ...asked, chosen }, contents),
    returnTokens: () => returnTokens(stored.id),
    endMarking: async (path?: Point[]) => {
      if (path) await follow(path);
      workings.marking?.stop();
    },
  };
}
