import { filledIn, SIDES, type BySide } from "../../../basics/fields";
import { phrase, plural } from "../../../basics/phrase";
import type { Move } from "../../../engine/rules/move";
import { getRunner } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { say, saySentences, t } from "../../../foundry/i18n";
import type { Fields, Form } from "../../../ui/parts/form";
import { paragraph } from "../../../ui/parts/notice";
import { difficultyHint } from "../../../ui/parts/obstacle-words";
import { confirming } from "../../../ui/parts/prompt";
import { readDifficulty } from "../../../ui/parts/typed-number";
import type { RollAsked } from "../../../ui/procedure-ui";
import {
  actionButtons,
  actionHeading,
  askButton,
  confirmButton,
  descriptionField,
  ideaHeading,
  moveFields,
  rollFields,
} from "../../../ui/tracker/prompts/rolling";
import { headingOf } from "../../../ui/tracker/prompts/whole-chase";
import type { PointsAction } from "../rules/attempts";
import type { PointsOptions } from "../rules/facts";
import { pointsMoves } from "../rules/moves";
import { escapeField, steadyField } from "./setup";
import type { PointsTracker } from "./turn";

/** A natural 20 or 1 counts, and the approach says which check it is. */
export const ATTEMPT_ASKED: RollAsked = { alsoTakes: "natural", hasFixedCheck: true };

/** Passing needs no button of its own, and is among a runner's choices (P4). `isFree` is the GM's to grant. */
export async function askAboutAttempt(tracker: PointsTracker, runner: RunnerView, isFree = false): Promise<void> {
  const { chase, perspective } = tracker;
  const { id: by } = runner;
  const passing: Move<PointsAction> = {
    command: { do: "pass", by },
    label: phrase("points.pass"),
    hint: phrase("points.pass"),
    aims: [],
  };
  const moves = [...pointsMoves(chase, getRunner(chase, by), perspective), ...(isFree ? [] : [passing])];
  await tracker.ask(actionHeading(runner, isFree ? "action.freeTitle" : "action.title"), (prompt) => {
    const move = moveFields(tracker, prompt.form, moves);
    const how = move.read().do === "pass" ? undefined : rollFields(tracker, prompt.form, by, ATTEMPT_ASKED);
    const text = descriptionField(prompt.form);
    const command = (): PointsAction => ({
      ...move.read(),
      ...how?.read(),
      ...(isFree && { free: true }),
      text: text.read(),
    });
    return {
      items: [move.items, how?.items, text],
      buttons: how ? actionButtons(tracker, prompt, runner, command) : confirmButton(tracker, prompt, command),
    };
  });
}

/** The GM names a check and a difficulty for an idea, or lets it work for one point or two (P4). */
export async function askAboutPointsIdea(tracker: PointsTracker, runner: RunnerView): Promise<void> {
  const { id: by, hand } = runner;
  await tracker.ask(ideaHeading(runner), (prompt) => {
    const { form } = prompt;
    const sure = ([1, 2] as const).map((value) => ({ value, label: say(plural("points.idea.works", value)) }));
    const earns = form.choice<0 | 1 | 2>("earns", t("hand.earns"), [{ value: 0, label: t("hand.aCheck") }, ...sure]);
    const points = earns.read();
    const how = points ? undefined : rollFields(tracker, form, by, { isBrief: true });
    const difficulty =
      how &&
      form.typed("difficulty", t("way.difficulty"), readDifficulty, {
        placeholder: t("grade.standard"),
        hint: saySentences([t("way.difficultyHint"), difficultyHint(tracker.chase.dice)]),
      });
    const free = form.tick("free", t("action.free"));
    const command = (): PointsAction => ({
      do: "attempt",
      by,
      text: hand ?? undefined,
      free: free.read() || undefined,
      ...(points ? { waive: true, points } : { ...how?.read(), difficulty: difficulty?.read() }),
    });
    return {
      items: [!!hand && paragraph(hand, "quote"), earns, how?.items, difficulty, free],
      buttons: how
        ? askButton(tracker, prompt, command, { ...confirming("action.askPlayer"), icon: "dice" })
        : confirmButton(tracker, prompt, command),
    };
  });
}

/** Only what the GM changes is sent, since the rest may move on while the prompt is open. */
export async function askPlacesAndPoints(tracker: PointsTracker): Promise<void> {
  const { view } = tracker;
  await tracker.ask(headingOf("points.adjust.title"), (prompt) => {
    const fieldsFor = (name: "place" | "points" | "needed"): Fields<Partial<BySide<number>>> => {
      const sides = SIDES.filter((side) => name === "place" || side !== view.steady);
      const fields = sides.map((side) =>
        prompt.form.number(`${name}-${side}`, t(`points.adjust.${name}`, { side: phrase(`sideTitle.${side}`) }), {
          value: view[name][side],
        }),
      );
      return {
        items: fields,
        read: () => filledIn(Object.fromEntries(sides.map((side, at) => [side, fields[at]?.ifChanged()]))),
      };
    };
    const [place, points, needed] = [fieldsFor("place"), fieldsFor("points"), fieldsFor("needed")];
    const press = (): Promise<boolean> =>
      prompt.submit({ do: "adjust", place: place.read(), points: points.read(), needed: needed.read() });
    return { items: [place.items, points.items, needed.items], buttons: prompt.button({ ...confirming(), press }) };
  });
}

export function pointsOptionFields({ chase }: PointsTracker, form: Form): Fields<Partial<PointsOptions>> {
  const steady = steadyField(form, chase.steady);
  const pace = steady.read() ? form.number("pace", t("points.setup.pace"), { value: chase.pace }) : undefined;
  const escape = escapeField(form, chase.escape);
  return {
    items: [steady, pace, escape],
    read: (): Partial<PointsOptions> => ({
      steady: steady.read(),
      pace: pace?.ifChanged(),
      escape: escape.ifChanged(null),
    }),
  };
}
