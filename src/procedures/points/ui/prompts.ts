import { bySide, filledIn, type BySide } from "../../../basics/fields";
import { phrase, plural } from "../../../basics/phrase";
import type { Move } from "../../../engine/rules/move";
import type { RunnerView } from "../../../engine/visibility/view";
import { say, saySentences, t } from "../../../foundry/i18n";
import type { Fields, Form } from "../../../ui/parts/form";
import type { Pieces } from "../../../ui/parts/layout";
import { difficultyHint } from "../../../ui/parts/obstacle-words";
import { confirming, headingOf } from "../../../ui/parts/prompt";
import { readDifficulty } from "../../../ui/parts/typed-number";
import type { ActionFields, Occasion, RollAsked } from "../../../ui/procedure-ui";
import { moveFields } from "../../../ui/tracker/prompts/rolling";
import type { GmTracker } from "../../../ui/tracker/tracker";
import type { PointsTypes } from "../rules";
import type { PointsAction } from "../rules/attempts";
import { looksOfPlace } from "./course";
import type { PointsTracker } from "./turn";

/** A natural 20 or 1 counts, and the approach says which check it is. */
export const ATTEMPT_ASKED: RollAsked = { hasNatural: true, hasFixedCheck: true };

/** The GM names a check and a difficulty for an idea, or lets it work for one point or two (P4). */
function ideaFields({ dice }: PointsTracker, form: Form, by: string): ActionFields<PointsAction> {
  const sure = ([1, 2] as const).map((value) => ({ value, label: say(plural("points.idea.works", value)) }));
  const earns = form.choice<0 | 1 | 2>("earns", t("hand.earns"), [{ value: 0, label: t("hand.aCheck") }, ...sure]);
  const points = earns.read();
  const difficulty = form.typed("difficulty", t("way.difficulty"), readDifficulty, {
    placeholder: t("grade.standard"),
    hint: saySentences([t("way.difficultyHint"), difficultyHint(dice)]),
  });
  return {
    items: earns,
    read: () => (points ? { do: "attempt", by, waive: true, points } : { do: "attempt", by }),
    roll: points ? undefined : { more: { items: difficulty, read: () => ({ difficulty: difficulty.read() }) } },
    canBeFree: true,
  };
}

/** Passing needs no button of its own, and is among a runner's choices (P4). */
export function attemptFields(
  tracker: PointsTracker,
  form: Form,
  { id: by }: RunnerView,
  occasion: Occasion,
): ActionFields<PointsAction> {
  if (occasion === "idea") return ideaFields(tracker, form, by);
  const label = phrase("points.pass");
  const passing: Move<PointsAction>[] =
    occasion === "free" ? [] : [{ command: { do: "pass", by }, label, hint: label, aims: [] }];
  const move = moveFields(tracker, form, [...tracker.moves(by), ...passing]);
  return { ...move, roll: move.read().do === "pass" ? undefined : ATTEMPT_ASKED };
}

/** It shows the players an obstacle that they have not reached. */
export function showEarlyButton(tracker: GmTracker<PointsTypes>): Pieces {
  const hidden = [...tracker.view.course.keys()].filter(tracker.own.isHiddenFromPlayers);
  const ask = (): Promise<void> =>
    tracker.ask(headingOf("points.stop.show"), (prompt) => {
      const choices = hidden.map((value) => ({ value, label: looksOfPlace(tracker, value).label }));
      const place = prompt.form.choice("place", t("points.course"), choices);
      const press = (): Promise<boolean> => prompt.submit({ do: "show", place: place.read() });
      return { items: place, buttons: prompt.button({ ...confirming("route.show.label"), press }) };
    });
  return hidden.length > 0 && tracker.button({ label: t("points.stop.show"), icon: "eye", press: ask });
}

/** Only what the GM changes is sent, since the rest may move on while the prompt is open. */
export async function askPlacesAndPoints(tracker: GmTracker<PointsTypes>): Promise<void> {
  const { view } = tracker;
  await tracker.ask(headingOf("points.adjust.title"), (prompt) => {
    const fieldsFor = (name: "place" | "points" | "needed"): Fields<Partial<BySide<number>>> => {
      const fields = bySide((side) => {
        if (name !== "place" && side === view.steady) return undefined;
        const label = t(`points.adjust.${name}`, { side: phrase(`sideTitle.${side}`) });
        return prompt.form.number(`${name}-${side}`, label, { value: view[name][side] });
      });
      return {
        items: [fields.prey, fields.hunters],
        read: () => filledIn(bySide((side) => fields[side]?.ifChanged())),
      };
    };
    const [place, points, needed] = [fieldsFor("place"), fieldsFor("points"), fieldsFor("needed")];
    const press = (): Promise<boolean> =>
      prompt.submit({ do: "adjust", place: place.read(), points: points.read(), needed: needed.read() });
    return { items: [place.items, points.items, needed.items], buttons: prompt.button({ ...confirming(), press }) };
  });
}
