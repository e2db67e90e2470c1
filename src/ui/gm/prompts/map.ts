import type { Point } from "../../../engine/progress/map";
import { straightPath } from "../../../foundry/canvas/token-layout";
import { saySentences, t } from "../../../foundry/i18n";
import { setPrefs } from "../../../foundry/storage/stored-chase";
import { paragraph } from "../../parts/notice";
import { scaleQuestion } from "../../parts/scale-question";
import type { GmTracker } from "../../tracker/tracker";

function isViewing({ stored }: GmTracker): boolean {
  return canvas.ready && canvas.scene?.id === stored.scene.id;
}

function startMarking(tracker: GmTracker): void {
  const points: Point[] = [];
  // A right button drags the map.
  const onPress = ({ button }: { button: number }): void => {
    if (button !== 0 || !isViewing(tracker)) return;
    const point = { x: Math.round(canvas.mousePosition.x), y: Math.round(canvas.mousePosition.y) };
    points.push(point);
    void canvas.ping(point);
    tracker.change({});
  };
  const stop = (): void => {
    canvas.stage?.off("pointerdown", onPress);
    tracker.change({ marking: undefined });
  };
  tracker.local.marking?.stop();
  canvas.stage?.on("pointerdown", onPress);
  tracker.change({ menu: undefined, marking: { points, stop } });
}

export async function askAboutMap(tracker: GmTracker): Promise<void> {
  const { stored, chase, procedure } = tracker;
  await tracker.ask({ id: "map", title: t("more.map") }, (prompt) => ({
    items: [
      paragraph(saySentences([t("map.intro"), chase.veiled && t("map.veiled")])),
      procedure.progressOf(chase).unit === "metres" && scaleQuestion(prompt.form, stored.scene),
    ],
    buttons: [
      prompt.button({
        label: t("map.line"),
        hint: t("map.lineHint"),
        icon: "arrow-right-long",
        primary: true,
        press: () => setPrefs(stored, { path: straightPath(stored) }),
      }),
      prompt.button({
        label: t("map.mark"),
        icon: "route",
        blocked: isViewing(tracker) ? undefined : t("map.needsCanvas", { scene: stored.scene.name }),
        press: () => startMarking(tracker),
      }),
      !!stored.prefs.path?.length &&
        prompt.button({ label: t("map.stop"), icon: "stop", press: () => setPrefs(stored, { path: [] }) }),
    ],
  }));
}
