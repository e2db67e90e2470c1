import { bySide, filledIn, SIDES, type BySide } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import type { PastRoll } from "../../../engine/log/rolls";
import { saySentences, t } from "../../../foundry/i18n";
import { pickObstacle } from "../../../ui/gm/prompts/obstacles";
import type { Fields, Form } from "../../../ui/parts/form";
import type { Piece } from "../../../ui/parts/layout";
import { paragraph } from "../../../ui/parts/notice";
import { difficultyHint } from "../../../ui/parts/obstacle-words";
import { confirming, headingOf } from "../../../ui/parts/prompt";
import { edgeChoices } from "../../../ui/tracker/prompts/rolling";
import type { GmTracker, Placing } from "../../../ui/tracker/tracker";
import type { ClockTypes } from "../rules";
import { hasBand, type ClockCommand } from "../rules/commands";
import { NARRATORS, type ClockFact } from "../rules/facts";
import type { SideObstacleView } from "../rules/view";

// The GM's prompts in a clock chase. Only what the GM changes is sent, since the rest may move on while one is open.

/** If the obstacle is gone before a preview is revealed, the preview becomes a new one for the same side. */
export function replacing({ id, side, name }: SideObstacleView): Placing<ClockCommand> {
  return {
    ways: [
      { do: "redraw", id },
      { do: "hazard", side },
    ],
    avoid: name,
  };
}

export async function askAboutObstacle(tracker: GmTracker<ClockTypes>, obstacle: SideObstacleView): Promise<void> {
  const { id } = obstacle;
  await tracker.ask(headingOf("obstacle.edit"), (prompt) => {
    const { form } = prompt;
    const sides = SIDES.map((value) => ({ value, label: t(`sideTitle.${value}`) }));
    const side = form.choice("side", t("obstacle.side"), sides, { initial: obstacle.side });
    const tn = form.number("tn", t("obstacle.tnLabel"), {
      hint: saySentences([difficultyHint(tracker.chase.dice), t("obstacle.tnHint")]),
      value: obstacle.tn,
    });
    const edge = form.choice("edge", t("action.edge"), edgeChoices(), { initial: obstacle.edge });
    const due = form.tick("due", t("obstacle.dueLabel"), { value: obstacle.due });
    const save = (): Promise<boolean> =>
      prompt.submit({
        do: "changeObstacle",
        id,
        side: side.ifChanged(),
        tn: tn.ifChanged(null),
        edge: edge.ifChanged(),
        due: due.ifChanged(),
      });
    const pick = (): Promise<void> => pickObstacle(tracker, replacing(obstacle));
    return {
      items: [side, tn, edge, due],
      buttons: [
        prompt.button({ ...confirming(), press: save }),
        prompt.button({ label: t("obstacle.pick"), icon: "list", press: pick }),
        prompt.button({ label: t("common.remove"), icon: "trash", send: { do: "changeObstacle", id, remove: true } }),
      ],
    };
  });
}

function countFields(form: Form, name: "score" | "carry", values: BySide<number>): Fields<Partial<BySide<number>>> {
  const fields = bySide((side) =>
    form.number(`${name}-${side}`, t(`adjust.${name}`, { side: phrase(`sideTitle.${side}`) }), { value: values[side] }),
  );
  return { items: [fields.prey, fields.hunters], read: () => filledIn(bySide((side) => fields[side].ifChanged())) };
}

export async function askAdjustment(tracker: GmTracker<ClockTypes>): Promise<void> {
  const { view } = tracker;
  await tracker.ask(headingOf("more.adjust"), (prompt) => {
    const clock = prompt.form.number("clock", t("recap.clock"), { value: view.clock });
    const score = countFields(prompt.form, "score", view.score);
    const carry = countFields(prompt.form, "carry", view.carry);
    const press = (): Promise<boolean> =>
      prompt.submit({ do: "adjust", clock: clock.ifChanged(), score: score.read(), carry: carry.read() });
    return { items: [clock, score.items, carry.items], buttons: prompt.button({ ...confirming(), press }) };
  });
}

async function askAside(tracker: GmTracker<ClockTypes>, by: string, roll: string): Promise<void> {
  await tracker.ask(headingOf("aside.title"), (prompt) => {
    const text = prompt.form.text("text", t("aside.benefit"), { placeholder: t("common.optional") });
    const buttons = NARRATORS.map((narrator) =>
      prompt.button({
        label: t(`aside.${narrator}`),
        primary: narrator === "gm",
        press: () => prompt.submit({ do: "aside", by, roll, narrator, text: text.read() }),
      }),
    );
    return { items: [paragraph(t("aside.intro")), text], buttons };
  });
}

/** The GM can set a band's result aside (C21). */
export function asideButton(tracker: GmTracker<ClockTypes>, roll: PastRoll<ClockFact>, by: string): Piece | undefined {
  if (roll.notes.isFinal || !hasBand(roll.fact)) return undefined;
  return tracker.button({
    label: t("aside.title"),
    hint: tracker.t("aside.hint", { name: named(by) }),
    icon: "feather",
    press: () => askAside(tracker, by, roll.id),
  });
}
