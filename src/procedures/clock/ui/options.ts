import { bySide, type Side } from "../../../basics/fields";
import { phrase } from "../../../basics/phrase";
import { isNpc, type Lookups, type Runner, type Traits } from "../../../engine/runners/runner";
import { t } from "../../../foundry/i18n";
import { temperField } from "../../../ui/gm/prompts/runner";
import { additionFields, printedField } from "../../../ui/gm/rule-options";
import { explained } from "../../../ui/parts/controls";
import type { Field, Fields, Form } from "../../../ui/parts/form";
import type { GmTracker } from "../../../ui/tracker/tracker";
import type { ClockTypes } from "../rules";
import type { ClockOptions, ClockTraits } from "../rules/facts";

// The clock chase's options and traits, in the set-up and in a running chase.

export const CLOCK_BOOK = "OSR+";

/** A run is a sure success, or a check (C18). */
export function styleField(form: Form, isRisky: boolean): Field<boolean> {
  const styles = [
    { value: false, ...explained("style.book") },
    { value: true, ...explained("style.risky") },
  ];
  return form.choice("risky", t("setup.style"), styles, { initial: isRisky, spread: true });
}

/** What this module adds to the book's clock chase. */
export const CLOCK_ADDITIONS = ["everyRound", "stalemate", "speed"] as const;

export function clockRunnerFields(
  form: Form,
  runner: Runner & ClockTraits,
  lookups: Lookups,
): Fields<Partial<Traits & ClockTraits>> {
  const actions = form.number("actions", t("runner.actions"), { value: runner.actions });
  const temper = temperField(form, runner);
  return {
    items: [actions, isNpc(runner, lookups) && temper],
    read: () => ({ actions: actions.read() ?? 1, temper: temper.read() }),
  };
}

export function clockOptionFields({ chase }: GmTracker<ClockTypes>, form: Form): Fields<Partial<ClockOptions>> {
  const printed = printedField(form, CLOCK_BOOK, chase.asPrinted);
  const risky = printed.read() ? undefined : styleField(form, chase.risky);
  const additions = printed.read() ? undefined : additionFields(form, CLOCK_ADDITIONS, (name) => chase[name] === true);
  const ways = [
    { value: null, label: t("balance.separately") },
    { value: "group", label: t("balance.group.label") },
    { value: "scene", label: t("balance.scene.label") },
  ] as const;
  const asOne = bySide((side) => {
    const label = t("balance.sharing", { side: phrase(`sideTitle.${side}`) });
    return form.choice<ClockOptions["asOne"][Side]>(`sharing-${side}`, label, ways, { initial: chase.asOne[side] });
  });
  const fill = form.tick("fill", t("balance.fill.label"), { hint: t("balance.fill.hint"), value: chase.fill });
  return {
    items: [printed, risky, asOne.prey, asOne.hunters, fill, additions?.items],
    read: (): Partial<ClockOptions> => ({
      // In the book a run is a sure success.
      risky: risky ? risky.ifChanged() : printed.ifChanged() && false,
      asOne: bySide((side) => asOne[side].read()),
      fill: fill.ifChanged(),
      asPrinted: printed.ifChanged(),
      ...additions?.changed(),
    }),
  };
}
