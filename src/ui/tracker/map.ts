import { t } from "../../foundry/i18n";
import { setPrefs } from "../../foundry/store";
import { returnTokens, straightPath } from "../../foundry/token-map";
import type { Point } from "../../rules/map";
import type { Notice, Shown } from "../controls";
import { prompt } from "../prompt";
import type { Desk } from "./desk";

function startMarking(desk: Desk): void {
  const points: Point[] = [];
  const mark = (): void => {
    const point = { x: Math.round(canvas.mousePosition.x), y: Math.round(canvas.mousePosition.y) };
    if (canvas.scene?.id !== desk.stored.scene.id) return;
    points.push(point);
    void canvas.ping(point);
    desk.host.repaint();
  };
  // A right button drags the map.
  const onPress = ({ button }: { button: number }): void => (button === 0 ? mark() : undefined);
  desk.host.workings.marking?.stop();
  canvas.stage?.on("pointerdown", onPress);
  desk.change({
    menu: undefined,
    marking: { chase: desk.stored.id, points, stop: () => canvas.stage?.off("pointerdown", onPress) },
  });
}

export function markingNotice(desk: Desk): Notice[] {
  const { marking } = desk.host.workings;
  if (marking?.chase !== desk.stored.id) return [];
  const stop = (): void => {
    marking.stop();
    desk.change({ marking: undefined });
  };
  const blocked = marking.points.length < 2 ? t("map.twoPoints") : undefined;
  const controls = [
    {
      key: "path-done",
      label: t("map.done"),
      icon: "check",
      primary: true,
      blocked,
      run: () => setPrefs(desk.stored, { path: marking.points }).then(stop),
    },
    { key: "path-cancel", label: t("common.cancel"), run: stop },
  ];
  return [
    {
      icon: "route",
      urgent: true,
      text: t("map.marking", { count: marking.points.length }),
      controls: controls.map(desk.add),
    },
  ];
}

export function returnControl(desk: Desk): Shown[] {
  const moved = desk.isGM && desk.stored.prefs.homes?.length;
  return moved
    ? [desk.add({ key: "return-tokens", label: t("map.return"), icon: "house", run: () => returnTokens(desk.stored) })]
    : [];
}

export async function chooseMap(desk: Desk): Promise<void> {
  const { stored } = desk;
  const viewing = canvas.ready && canvas.scene?.id === stored.scene.id;
  await prompt({
    key: "map",
    title: t("more.map"),
    intro: t("map.intro"),
    buttons: [
      {
        label: t("map.line"),
        hint: t("map.lineHint"),
        icon: "arrow-right-long",
        run: () => setPrefs(stored, { path: straightPath(stored) }),
      },
      {
        label: t("map.mark"),
        icon: "route",
        blocked: viewing ? undefined : t("map.needsCanvas", { scene: stored.scene.name }),
        run: () => startMarking(desk),
      },
      ...(stored.prefs.path?.length
        ? [{ label: t("map.stop"), icon: "stop", run: () => setPrefs(stored, { path: [] }) }]
        : []),
    ],
  });
}
