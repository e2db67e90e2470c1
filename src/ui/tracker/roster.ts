import { t } from "../../foundry/i18n";
import { rememberNumbers } from "../../foundry/runners";
import { getRunner, isInChase } from "../../rules/chase";
import type { ClockRunnerView } from "../../rules/clock/view";
import type { DistanceRunnerView } from "../../rules/distance/view";
import { named } from "../../rules/phrase";
import type { Traits } from "../../rules/runner";
import type { Shown } from "../controls";
import { faceOf } from "../lines";
import { chooseAction } from "../prompts/actions";
import { placeRunner } from "../prompts/rulings";
import { editRunner } from "../prompts/runner";
import type { Desk } from "./desk";
import { fatigueControls } from "./fatigue";

type AnyRunner = ClockRunnerView | DistanceRunnerView;

function edit(desk: Desk, id: string): Promise<void> {
  const { rules, dice } = desk.chase;
  const runner = getRunner(desk.chase, id);
  return editRunner(
    runner,
    { rules, dice, lookups: desk.sight.lookups },
    async ({ masked: _masked, ...traits }: Traits) => {
      await desk.send({ do: "edit", runner: id, ...traits });
      await rememberNumbers({ ...runner, ...traits });
    },
  );
}

function rulingsOn(desk: Desk, runner: AnyRunner): Shown[] {
  const { id } = runner;
  const order = (name: "stall" | "out" | "back" | "remove", icon: string): Shown =>
    desk.button(
      { key: `${name}-${id}`, label: t(`ruling.${name}.label`), hint: t(`ruling.${name}.hint`), icon },
      { do: name, runner: id },
    );
  const present =
    "gap" in runner
      ? (): Shown[] => [
          desk.add({
            key: `place-${id}`,
            label: t("ruling.place"),
            icon: "ruler",
            run: () => placeRunner(desk, runner),
          }),
        ]
      : (): Shown[] => [
          desk.add({
            key: `free-${id}`,
            label: t("ruling.free"),
            icon: "bolt",
            run: () => chooseAction(desk, runner, true),
          }),
          order("stall", "anchor"),
        ];
  return [
    desk.add({ key: `edit-${id}`, label: t("ruling.edit"), icon: "pen", run: () => edit(desk, id) }),
    ...(isInChase(runner) ? [...present(), order("out", "skull")] : [order("back", "rotate-left")]),
    order("remove", "trash"),
    ...fatigueControls(desk, id),
  ];
}

/** What both boards show of a runner, with the GM's controls for it. */
export function presentRunner(desk: Desk, runner: AnyRunner, tags: string[]): object {
  const { id, name, side, size, state, masked, hand } = runner;
  const shown = {
    id,
    name,
    side,
    state,
    img: faceOf(desk.sight, id),
    size: size > 1 ? t("runner.size", { size }) : "",
    raised: hand !== null,
    yours: runner.mine && !desk.isGM,
  };
  const allTags = [state === "running" ? "" : t(`state.${state}`), ...tags].filter(Boolean);
  if (!desk.isGM) return { ...shown, tags: allTags };
  const data = { name: named(id) };
  const mask = desk.button(
    {
      key: `mask-${id}`,
      label: desk.t("runner.mask", data),
      hint: t("runner.maskHint"),
      icon: masked ? "eye-slash" : "eye",
      bare: true,
      pressed: masked,
    },
    { do: "edit", runner: id, masked: !masked },
  );
  const menu = desk.menu(
    { key: `menu-${id}`, label: desk.t("runner.menu", data), icon: "ellipsis-vertical", bare: true },
    () => rulingsOn(desk, runner),
  );
  return { ...shown, tags: allTags, controls: [mask, menu.toggle], menu: menu.controls };
}
