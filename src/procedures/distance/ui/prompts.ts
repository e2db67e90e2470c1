import { phrase } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import { isDriver } from "../../../engine/runners/crews";
import { getRunner } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { t, unitOf } from "../../../foundry/i18n";
import type { Fields, Form } from "../../../ui/parts/form";
import { paragraph } from "../../../ui/parts/notice";
import { confirming } from "../../../ui/parts/prompt";
import { additionFields, printedField } from "../../../ui/parts/rule-options";
import type { RollAsked } from "../../../ui/procedure-ui";
import {
  actionButtons,
  actionHeading,
  askButton,
  confirmButton,
  descriptionField,
  edgeChoices,
  ideaHeading,
  moveFields,
  rollFields,
} from "../../../ui/tracker/prompts/rolling";
import type { DistanceAction } from "../rules/commands";
import { GAMBITS, type DistanceOptions } from "../rules/facts";
import { ployOf } from "../rules/gambits";
import { distanceMoves, gambitMove, huntOf } from "../rules/moves";
import type { DistanceRunnerView } from "../rules/view";
import { pickedFor } from "./gambits";
import { DISTANCE_ADDITIONS } from "./setup";
import type { DistanceTracker } from "./turn";

/** A driver's move, and the gambit that goes with it. A passenger's gambits are its moves. */
function answerFields(tracker: DistanceTracker, form: Form, id: string): Fields<DistanceAction> {
  const { chase, perspective } = tracker;
  const runner = getRunner(chase, id);
  const move = moveFields(tracker, form, distanceMoves(chase, runner, perspective));
  const command = move.read();
  if (command.do === "hide" || !isDriver(chase.runners, runner)) return move;
  const allowed = GAMBITS.filter((gambit) => unlessRefused(() => ployOf(chase, runner, { gambit })));
  const choices = allowed.flatMap((gambit) => {
    const { label, aims } = gambitMove(chase, runner, gambit, perspective);
    return (aims.length > 0 ? aims : [undefined]).map((aim) => ({
      id: `${gambit} ${aim?.id ?? ""}`,
      value: { gambit, target: aim?.id },
      label: aim ? tracker.t("gambit.aimed", { gambit: label, what: [aim.name, aim.note ?? ""] }) : tracker.say(label),
    }));
  });
  if (choices.length === 0) return move;
  const picked = pickedFor(tracker, id);
  const initial = choices.find(
    ({ value }) => value.gambit === picked?.id && value.target === (picked.aim ?? value.target),
  )?.id;
  const gambit = form.choice<object>(
    "gambit",
    t("gambit.field"),
    [{ id: "", value: {}, label: t("common.none") }, ...choices],
    { initial },
  );
  return { items: [move.items, gambit], read: () => ({ ...move.read(), ...gambit.read() }) };
}

/** A passenger who only holds on rolls nothing. */
function isRolled({ chase }: DistanceTracker, command: DistanceAction): boolean {
  return isDriver(chase.runners, getRunner(chase, command.by)) || "gambit" in command;
}

/** A hunter also searches when someone has hidden. */
export function distanceRollAsked({ chase }: DistanceTracker, id: string): RollAsked {
  const runner = getRunner(chase, id);
  return runner.side === "hunters" && isDriver(chase.runners, runner) && huntOf(chase) !== "pursue"
    ? { alsoTakes: "search" }
    : {};
}

export async function askHowToAnswerObstacle(tracker: DistanceTracker, runner: RunnerView): Promise<void> {
  const { id } = runner;
  await tracker.ask(actionHeading(runner), (prompt) => {
    const move = answerFields(tracker, prompt.form, id);
    const takesRoll = isRolled(tracker, move.read());
    const waive = tracker.isGM && takesRoll ? prompt.form.tick("waive", t("action.waive")) : undefined;
    const how =
      takesRoll && !waive?.read() ? rollFields(tracker, prompt.form, id, distanceRollAsked(tracker, id)) : undefined;
    const text = descriptionField(prompt.form);
    const command = (): DistanceAction => ({
      ...move.read(),
      ...how?.read(),
      waive: waive?.read() || undefined,
      text: text.read(),
    });
    return {
      items: [move.items, waive, how?.items, text],
      buttons: how ? actionButtons(tracker, prompt, runner, command) : confirmButton(tracker, prompt, command),
    };
  });
}

/** An idea is a check of the runner's own, works without one (D16), or gives one of its side advantage. */
export async function askAboutDistanceIdea(tracker: DistanceTracker, runner: RunnerView): Promise<void> {
  const { id, side, hand } = runner;
  const friends = tracker.view.runners.filter(
    (friend) => friend.side === side && friend.state === "running" && friend.seat !== "conveyance",
  );
  const favour = async (friend: string): Promise<void> => {
    await tracker.send({ do: "place", runner: friend, edge: 1 });
    await tracker.send({ do: "lower", by: id });
  };
  await tracker.ask(ideaHeading(runner), (prompt) => {
    const canAnswer = distanceMoves(tracker.chase, getRunner(tracker.chase, id), tracker.perspective).length > 0;
    const friend = prompt.form.choice("friend", t("hand.earns"), [
      ...(canAnswer ? [{ value: "", label: t("hand.aCheck") }] : []),
      ...friends.map(({ id: value, name }) => ({ value, label: t("hand.favours", { name }) })),
    ]);
    const opening = [!!hand && paragraph(hand, "quote"), friend];
    if (friend.read())
      return {
        items: opening,
        buttons: prompt.button({ ...confirming("common.confirm"), press: () => favour(friend.read()) }),
      };
    const move = answerFields(tracker, prompt.form, id);
    const waive = prompt.form.tick("waive", t("action.waive"), { hint: t("action.waiveHint") });
    const isAsked = !waive.read() && isRolled(tracker, move.read());
    const how = isAsked ? rollFields(tracker, prompt.form, id, { isBrief: true }) : undefined;
    const command = (): DistanceAction => ({
      ...move.read(),
      ...how?.read(),
      waive: waive.read() || undefined,
      text: hand ?? undefined,
    });
    return {
      items: [opening, move.items, waive, how?.items],
      buttons: how
        ? askButton(tracker, prompt, command, { ...confirming("action.askPlayer"), icon: "dice" })
        : confirmButton(tracker, prompt, command),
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
    const scale = side === "prey" ? unit : { ...unit, perMetre: -unit.perMetre };
    const gap = form.number("gap", t(`adjust.gap.${side}`, { unit: phrase(`unitName.${unit.id}`) }), {
      value: runner.gap,
      scale,
    });
    const fatigue = form.number("fatigue", t("purpose.fatigue"), { value: runner.fatigue });
    const edge = form.choice("edge", t("adjust.edge"), edgeChoices(), { initial: getRunner(tracker.chase, id).edge });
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
      items: [gap, (tracker.view.tiring || !!runner.fatigue) && fatigue, edge],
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
    scale: unit,
  });
  const outlast = form.number("outlast", t("setup.outlast"), { hint, value: chase.outlast });
  const dragAt = form.number("dragAt", t("setup.dragAt"), { value: chase.dragAt });
  const printed = printedField(form, chase.asPrinted);
  const isOn = { gambits: !!chase.gambits, speed: !!chase.speed, tiring: chase.tiring !== false };
  const additions = printed.read() ? undefined : additionFields(form, DISTANCE_ADDITIONS, (name) => isOn[name]);
  return {
    items: [escape, outlast, dragAt, printed, additions?.items],
    read: (): Partial<DistanceOptions> => ({
      escape: escape.ifChanged(null),
      outlast: outlast.ifChanged(null),
      dragAt: dragAt.ifChanged(),
      asPrinted: printed.ifChanged(),
      ...additions?.changed(),
    }),
  };
}
