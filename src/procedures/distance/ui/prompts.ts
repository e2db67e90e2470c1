import { phrase } from "../../../basics/phrase";
import { getRunner, isInChase } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { t, unitOf } from "../../../foundry/i18n";
import type { Field, Fields, Form } from "../../../ui/parts/form";
import { confirming } from "../../../ui/parts/prompt";
import type { ActionFields, NoAction, Occasion, RollAsked } from "../../../ui/procedure-ui";
import { edgeChoices, moveFields, movesForIdea } from "../../../ui/tracker/prompts/rolling";
import type { GmTracker } from "../../../ui/tracker/tracker";
import type { DistanceTypes } from "../rules";
import type { DistanceAction } from "../rules/commands";
import type { DistanceRunnerView } from "../rules/view";
import { pickedFor } from "./gambits";
import type { DistanceTracker } from "./turn";

/** A driver's move, and the gambit that goes with it. A passenger's gambits are its moves. */
function answerFields(
  tracker: DistanceTracker,
  form: Form,
  { id, aboard, state }: RunnerView,
  isIdea: boolean,
): Fields<DistanceAction> {
  const move = moveFields(tracker, form, isIdea ? movesForIdea(tracker.moves(id)) : tracker.moves(id));
  const command = move.read();
  if (command.do === "hide" || aboard !== null || !isInChase({ state })) return move;
  const choices = tracker.own.gambitsAllowed(id).flatMap((gambit) => {
    const { label, aims } = tracker.own.gambitMove(id, gambit);
    return (aims.length > 0 ? aims : [undefined]).map((aim) => ({
      id: [gambit, aim?.id].join(" "),
      value: { gambit, target: aim?.id },
      label: aim ? tracker.t("gambit.aimed", { gambit: label, what: [aim.name, aim.note ?? ""] }) : tracker.say(label),
    }));
  });
  if (choices.length === 0) return move;
  const picked = pickedFor(tracker, id);
  const initial = choices.find(
    ({ value }) => value.gambit === picked?.id && value.target === (picked.aim ?? value.target),
  )?.id;
  const none = { id: "", value: {}, label: t("common.none") };
  const gambit = form.choice<object>("gambit", t("gambit.field"), [none, ...choices], { initial });
  return { items: [move.items, gambit], read: () => ({ ...move.read(), ...gambit.read() }) };
}

/** A hunter also searches when someone has hidden. */
export function distanceRollAsked({ view, own }: DistanceTracker, id: string): RollAsked {
  const { side, aboard } = view.runners.find((runner) => runner.id === id) ?? {};
  return side === "hunters" && !aboard && own.hunt !== "pursue"
    ? { also: { slot: "search", label: "purpose.search" } }
    : {};
}

/** An idea can give one of the runner's side advantage, in place of a check of its own. */
function friendField(tracker: DistanceTracker, form: Form, { id, side }: RunnerView): Field<string | undefined> {
  const friends = tracker.view.runners.filter(
    (friend) => friend.side === side && friend.state === "running" && friend.seat !== "conveyance",
  );
  return form.choice<string | undefined>("friend", t("hand.earns"), [
    ...(tracker.moves(id).length > 0 ? [{ value: undefined, label: t("hand.aCheck") }] : []),
    ...friends.map(({ id: value, name }) => ({ value, label: t("hand.favours", { name }) })),
  ]);
}

export function distanceActionFields(
  tracker: DistanceTracker,
  form: Form,
  runner: RunnerView,
  occasion: Occasion,
): ActionFields<DistanceAction> | NoAction {
  const friend = occasion === "idea" ? friendField(tracker, form, runner) : undefined;
  const favoured = friend?.read();
  const favour = async (id: string): Promise<void> => {
    await tracker.send({ do: "place", runner: id, edge: 1 });
    await tracker.send({ do: "lower", by: runner.id });
  };
  if (favoured) return { items: friend, press: () => favour(favoured) };
  const move = answerFields(tracker, form, runner, occasion === "idea");
  // A passenger who only holds on rolls nothing.
  const isRolled = runner.aboard === null || "gambit" in move.read();
  return {
    items: [friend, move.items],
    read: () => ({ ...move.read(), ...(friend && { idea: true }) }),
    roll: isRolled ? distanceRollAsked(tracker, runner.id) : undefined,
    waiver: friend ? { hint: t("action.waiveHint") } : isRolled ? {} : undefined,
  };
}

/** Only what the GM changes is sent, since the rest may move on while the prompt is open. */
export async function askPlace(tracker: GmTracker<DistanceTypes>, runner: DistanceRunnerView): Promise<void> {
  const { id, name, side } = runner;
  const unit = unitOf(tracker.stored.scene);
  await tracker.ask({ id: "place", title: t("runner.editTitle", { name }) }, (prompt) => {
    const { form } = prompt;
    // A hunter's gap is negative, and is shown as a distance behind.
    const scale = side === "prey" ? unit : { ...unit, perMetre: -unit.perMetre };
    const label = t(`adjust.gap.${side}`, { unit: phrase(`unitName.${unit.id}`) });
    const gap = form.number("gap", label, { value: runner.gap, scale });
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
