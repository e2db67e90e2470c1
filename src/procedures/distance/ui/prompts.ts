import { phrase } from "../../../basics/phrase";
import { getRunner } from "../../../engine/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { t, unitOf } from "../../../foundry/i18n";
import type { Fields, Form } from "../../../ui/parts/form";
import { paragraph } from "../../../ui/parts/notice";
import { printedField } from "../../../ui/parts/obstacle-options";
import { confirming } from "../../../ui/parts/prompt";
import type { RollAsked } from "../../../ui/procedure-ui";
import {
  actionButtons,
  actionHeading,
  askButton,
  descriptionField,
  edgeChoices,
  ideaHeading,
  moveFields,
  rollFields,
} from "../../../ui/tracker/prompts/rolling";
import type { DistanceAction } from "../rules/commands";
import type { DistanceOptions } from "../rules/facts";
import { distanceMoves, huntOf } from "../rules/moves";
import type { DistanceRunnerView } from "../rules/view";
import type { DistanceTracker } from "./turn";

function answerFields(tracker: DistanceTracker, form: Form, id: string): Fields<DistanceAction> {
  return moveFields(tracker, form, distanceMoves(tracker.chase, getRunner(tracker.chase, id), tracker.perspective));
}

/** A hunter also searches when someone has hidden. */
export function distanceRollAsked({ chase }: DistanceTracker, id: string): RollAsked {
  return getRunner(chase, id).side === "hunters" && huntOf(chase) !== "pursue" ? { alsoTakes: "search" } : {};
}

export async function askHowToAnswerObstacle(tracker: DistanceTracker, runner: RunnerView): Promise<void> {
  const { id } = runner;
  await tracker.ask(actionHeading(runner), (prompt) => {
    const move = answerFields(tracker, prompt.form, id);
    const how = rollFields(tracker, prompt.form, id, distanceRollAsked(tracker, id));
    const text = descriptionField(prompt.form);
    const command = (): DistanceAction => ({ ...move.read(), ...how.read(), text: text.read() });
    return { items: [move.items, how.items, text], buttons: actionButtons(tracker, prompt, runner, command) };
  });
}

/** An idea is a check of the runner's own, or gives one of its side advantage. */
export async function askAboutDistanceIdea(tracker: DistanceTracker, runner: RunnerView): Promise<void> {
  const { id, side, hand } = runner;
  const friends = tracker.view.runners.filter((friend) => friend.side === side && friend.state === "running");
  const favour = async (friend: string): Promise<void> => {
    await tracker.send({ do: "place", runner: friend, edge: 1 });
    await tracker.send({ do: "lower", by: id });
  };
  await tracker.ask(ideaHeading(runner), (prompt) => {
    const friend = prompt.form.choice("friend", t("hand.earns"), [
      { value: "", label: t("hand.aCheck") },
      ...friends.map(({ id: value, name }) => ({ value, label: t("hand.favours", { name }) })),
    ]);
    const opening = [!!hand && paragraph(hand, "quote"), friend];
    if (friend.read())
      return {
        items: opening,
        buttons: prompt.button({ ...confirming("common.confirm"), press: () => favour(friend.read()) }),
      };
    const move = answerFields(tracker, prompt.form, id);
    const how = rollFields(tracker, prompt.form, id, { isBrief: true });
    const command = (): DistanceAction => ({ ...move.read(), ...how.read(), text: hand ?? undefined });
    return {
      items: [opening, move.items, how.items],
      buttons: askButton(tracker, prompt, command, { ...confirming("action.askPlayer"), icon: "dice" }),
    };
  });
}

/** Only what the GM changes is sent, since the rest may move on while the prompt is open. */
export async function askPlace(tracker: DistanceTracker, runner: DistanceRunnerView): Promise<void> {
  const { id, name, side } = runner;
  const unit = unitOf(tracker.stored.scene);
  await tracker.ask({ id: "place", title: t("runner.editTitle", { name }) }, (prompt) => {
    const { form } = prompt;
    // A hunter's gap is negative, and is shown as a distance behind.
    const scale = side === "prey" ? unit.perMetre : -unit.perMetre;
    const gap = form.number("gap", t(`adjust.gap.${side}`, { unit: phrase(`unitName.${unit.id}`) }), {
      value: runner.gap,
      scale,
    });
    const fatigue = form.number("fatigue", t("purpose.fatigue"), { value: runner.fatigue });
    const edge = form.choice("edge", t("adjust.edge"), edgeChoices(), { initial: runner.edge });
    const place = (state?: "escaped" | "caught"): Promise<boolean> =>
      prompt.submit({
        do: "place",
        runner: id,
        gap: gap.ifChanged(),
        fatigue: fatigue.ifChanged(),
        edge: edge.ifChanged(),
        state,
      });
    const fates = side === "prey" ? (["escaped", "caught"] as const) : [];
    return {
      items: [gap, fatigue, edge],
      buttons: [
        prompt.button({ ...confirming(), press: () => place() }),
        fates.map((state) => prompt.button({ label: t(`state.${state}`), press: () => place(state) })),
      ],
    };
  });
}

export function distanceOptionFields({ chase, stored }: DistanceTracker, form: Form): Fields<Partial<DistanceOptions>> {
  const unit = unitOf(stored.scene);
  const hint = t("setup.emptyForNever");
  const escape = form.number("escape", t("setup.escape", { unit: phrase(`unitName.${unit.id}`) }), {
    hint,
    value: chase.escape,
    scale: unit.perMetre,
  });
  const outlast = form.number("outlast", t("setup.outlast"), { hint, value: chase.outlast });
  const dragAt = form.number("dragAt", t("setup.dragAt"), { value: chase.dragAt });
  const printed = printedField(form, chase.asPrinted);
  return {
    items: [escape, outlast, dragAt, printed],
    read: (): Partial<DistanceOptions> => ({
      escape: escape.ifChanged(null),
      outlast: outlast.ifChanged(null),
      dragAt: dragAt.ifChanged(),
      asPrinted: printed.ifChanged(),
    }),
  };
}
