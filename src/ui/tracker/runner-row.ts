import type { SharedCommand } from "../../engine/commands";
import { crewOf } from "../../engine/runners/crews";
import { activeOn, getRunner, isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { rememberNumbers } from "../../foundry/actors/runners";
import { t } from "../../foundry/i18n";
import { askToBoard, CREW_ICON, seatLabel, type Crewing } from "../parts/boarding";
import { explained } from "../parts/controls";
import { faceOf, sizeLabel } from "../parts/face";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { editRunner } from "../parts/runner-editor";
import { uiOf, type RunnerDetails, type Tag } from "../procedure-ui";
import { mishapsOfRunner } from "./mishaps";
import { secondThoughts } from "./second-thoughts";
import type { Tracker } from "./tracker";

const rowPiece = layout<{
  id: string;
  name: string;
  size?: string;
  state: string;
  isAboard: boolean;
  canDrag: boolean;
  face: string;
  yours?: string;
  hasHandUp: boolean;
  tags: Tag[];
  badge?: Piece;
  buttons: Pieces;
  menu: Pieces;
}>("tracker/runner");

/** A runner whose tokens are in sight goes back to following them, so that hiding one masks it again. */
export function maskCommand({ perspective, lookups }: Tracker, id: string, masked: boolean): SharedCommand {
  const runner = perspective.runner(id);
  const follows = !masked && runner && !lookups.hidden(runner);
  return { do: "edit", runner: id, masked: follows ? null : masked };
}

async function edit(tracker: Tracker, id: string): Promise<void> {
  const { chase, perspective, lookups, procedure } = tracker;
  const runner = getRunner(chase, id);
  const shown = { ...runner, ...perspective.looksOf(runner) };
  await editRunner(shown, { ui: uiOf(procedure), dice: chase.dice, lookups }, async (changed) => {
    await tracker.send({ do: "edit", runner: id, ...changed });
    await rememberNumbers(runner, runner.numbers, changed);
  });
}

/** Those who are still in the chase, by the names that the GM sees. */
export function crewingIn(tracker: Tracker): Crewing {
  const { chase, lookups, perspective } = tracker;
  return {
    runners: chase.runners
      .filter(isInChase)
      .map((runner) => ({ ...runner, name: perspective.identify(runner.id).name })),
    lookups,
    save: (boarding) => tracker.send({ do: "board", ...boarding }),
  };
}

function crewButton(tracker: Tracker, { id, side }: RunnerView): Pieces {
  const crewing = crewingIn(tracker);
  const runner = crewing.runners.find((one) => one.id === id);
  const hasCompany = activeOn(tracker.chase, side).length > 1;
  return (
    runner &&
    hasCompany &&
    tracker.button({ label: t("crew.menu"), icon: CREW_ICON, press: () => askToBoard(crewing, runner) })
  );
}

function menuOf(tracker: Tracker, shown: RunnerView, { rulings, more }: RunnerDetails): Pieces {
  const runner = shown.id;
  return [
    tracker.button({ label: t("ruling.edit"), icon: "pen", press: () => edit(tracker, runner) }),
    isInChase(shown)
      ? [
          rulings(),
          crewButton(tracker, shown),
          tracker.button({ ...explained("ruling.out"), icon: "skull", send: { do: "out", runner } }),
        ]
      : tracker.button({ ...explained("ruling.back"), icon: "rotate-left", send: { do: "back", runner } }),
    tracker.button({ ...explained("ruling.remove"), icon: "trash", send: { do: "remove", runner } }),
    secondThoughts(tracker, runner),
    more?.(),
    mishapsOfRunner(tracker, runner),
  ];
}

/** One runner in the list, with the GM's controls for it. */
export function runnerRow(tracker: Tracker, runner: RunnerView): Piece {
  const { id, name, state, masked } = runner;
  const { isGM, local, perspective, procedure } = tracker;
  const details = uiOf(procedure).detailsOf(tracker, runner);
  const { runners } = tracker.chase;
  const { conveyance } = crewOf(runners, getRunner(tracker.chase, id));
  // Whether a masked runner is a vehicle or a mount would say something of who it is.
  const omitsSeat =
    !runner.seat || (runner.seat !== "passenger" && conveyance && perspective.identify(conveyance.id).unknown);
  const seat = omitsSeat ? undefined : seatLabel(runners, getRunner(tracker.chase, id));
  const isOpen = local.menu?.runner === id;
  const buttons = isGM && [
    tracker.button({
      label: t("runner.mask", { name }),
      hint: t("runner.maskHint"),
      icon: masked ? "eye-slash" : "eye",
      bare: true,
      pressed: masked,
      key: `mask-${id}`,
      press: (request) => tracker.send(maskCommand(tracker, id, !masked), request),
    }),
    tracker.button({
      label: t("runner.menu", { name }),
      icon: "ellipsis-vertical",
      bare: true,
      pressed: isOpen,
      key: `menu-${id}`,
      press: () => tracker.change({ menu: local.menu?.runner === id ? undefined : { runner: id } }),
    }),
  ];
  return rowPiece({
    id,
    name,
    state,
    isAboard: runner.aboard !== null,
    canDrag: isGM,
    size: sizeLabel(runner.size),
    face: faceOf(perspective.identify(id)),
    yours: runner.mine && !isGM ? t("runner.you") : undefined,
    hasHandUp: runner.hand !== null,
    tags: [
      ...[state === "running" ? [] : t(`state.${state}`), seat ?? []].flat().map((text) => ({ text })),
      ...details.tags,
    ],
    badge: details.badge,
    buttons,
    menu: isOpen && menuOf(tracker, runner, details),
  });
}
