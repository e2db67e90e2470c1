import { bearFatigue, chargeOn, healthOf } from "../../foundry/health";
import { t } from "../../foundry/i18n";
import { actorOf } from "../../foundry/lookups";
import { rootIdOf } from "../../foundry/sights";
import { getRunner } from "../../rules/chase";
import type { Shown } from "../controls";
import type { Desk } from "./desk";

/** Buttons that put a runner's fatigue on its actor's health, and take it off again. Every member of a group bears it. */
export function fatigueControls(desk: Desk, id: string): Shown[] {
  const { chase } = desk;
  if (chase.rules !== "distance" || !desk.isGM) return [];
  const runner = getRunner(chase, id);
  const account = { chase: rootIdOf(desk.stored), runner: id };
  const found = [actorOf(runner), ...(runner.members ?? []).map((token) => actorOf({ token }))].flatMap(
    (actor) => actor ?? [],
  );
  const actors = [...new Set(found)].filter((actor) => healthOf(actor, chase.dice, account));
  const borne = actors.map((actor) => chargeOn(actor, account)?.fatigue ?? 0);
  const bear = (fatigue: number) => (): Promise<unknown> =>
    Promise.all(actors.map((actor) => bearFatigue(actor, chase.dice, account, fatigue)));
  const due = runner.fatigue > 0 && borne.some((fatigue) => fatigue !== runner.fatigue);
  return [
    ...(due
      ? [
          desk.add({
            key: `fatigue-${id}`,
            label: t("fatigue.apply", { fatigue: runner.fatigue }),
            icon: "heart-crack",
            run: bear(runner.fatigue),
          }),
        ]
      : []),
    ...(borne.some(Boolean)
      ? [
          desk.add({
            key: `mend-${id}`,
            label: t("fatigue.takeBack", { fatigue: Math.max(...borne) }),
            icon: "heart",
            run: bear(0),
          }),
        ]
      : []),
  ];
}
