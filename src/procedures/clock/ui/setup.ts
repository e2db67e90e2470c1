import { plural } from "../../../basics/phrase";
import { PACINGS } from "../../../engine/rules/setup";
import { say, t } from "../../../foundry/i18n";
import { additionFields, printedField } from "../../../ui/gm/rule-options";
import { explained } from "../../../ui/parts/controls";
import type { Field, Form } from "../../../ui/parts/form";
import { additionValues, bookOptions, lengthField, tickNote, wasPrinted } from "../../../ui/setup/fields";
import type { FieldValues, ProcedureSetup, SetupChoices, SetupFields } from "../../../ui/setup/procedure-setup";
import { CLOCK_RULES, type ClockTypes } from "../rules";
import { BALANCES, balanceSides, optionsFor, type Balance } from "../rules/balance";
import type { ClockInput } from "../rules/commands";
import type { ClockTraits } from "../rules/facts";
import { CLOCK_DICE, CLOCK_START, isRiskyByDefault, PACED_DICE, pacedClock } from "../rules/setup";
import { facesOf } from "./dial";
import { CLOCK_ADDITIONS, CLOCK_BOOK, clockOptionFields, clockRunnerFields, styleField } from "./options";

function balanceOf(chosen: SetupChoices["chosen"]): Balance {
  return BALANCES.find((way) => way === chosen("balance")) ?? "npcs";
}

/** The length is only another name for the die, so each follows the other. A route does not decide it. */
function dialFields(
  form: Form,
  { runners, lookups }: SetupChoices,
): { length: Field<unknown>; die: Field<number>; clock: Field<number>; note?: string } {
  const paced = PACED_DICE[PACINGS.find((length) => length === form.entered.get("length")) ?? "medium"];
  const dies = CLOCK_DICE.map((sides) => ({ value: sides, label: t("setup.dieName", { sides }) }));
  const die = form.choice("die", t("setup.die"), dies, {
    initial: paced,
    onChoose: () => form.forget("clock", "length"),
  });
  const sides = die.read();
  const faces = facesOf(sides).map((face) => ({ value: face, label: say(face) }));
  const usual = pacedClock(sides, runners, lookups);
  const clock = form.choice("clock", t("setup.clock"), faces, { initial: usual });
  const initial = PACINGS.find((length) => PACED_DICE[length] === sides && clock.read() === usual);
  const length = lengthField(form, (value) => t(`setup.clockLength.${value}`), ["die", "clock"], {
    initial,
    isOverridden: !initial,
  });
  return { length, die, clock, note: initial ? undefined : t("setup.dial", { sides, face: clock.read() }) };
}

function clockSetupFields(form: Form, choices: SetupChoices<ClockTraits>): SetupFields<ClockInput> {
  const { chosen, dice, runners, route } = choices;
  const { length, die, clock, note } = dialFields(form, choices);
  const ways = BALANCES.map((way) => ({ value: way, label: t(`balance.${way}.label`) }));
  const balance = form.choice("balance", t("setup.balance"), ways, { hint: t(`balance.${balanceOf(chosen)}.hint`) });
  const printed = printedField(form, CLOCK_BOOK, wasPrinted(choices));
  const isPrinted = printed.read();
  // Where running takes no roll, a route would be only scenery.
  const isUsuallyRisky = isRiskyByDefault(dice) || route.length > 0;
  const isRisky = (chosen("risky") ?? String(isUsuallyRisky)) === "true";
  const style = isPrinted ? undefined : styleField(form, isRisky);
  const additions = isPrinted ? undefined : additionFields(form, CLOCK_ADDITIONS, (name) => chosen(name) !== "");
  return {
    items: length,
    numbers: [die, clock],
    switches: [
      bookOptions(choices, CLOCK_RULES, CLOCK_BOOK, {
        items: [printed, balance],
        isUsed: isPrinted || balance.read() !== "npcs",
      }),
      style,
      additions?.items,
    ],
    workedOut: ["clock", "balance"],
    notes: [
      note,
      balance.read() !== "npcs" && t(`balance.${balance.read()}.label`),
      tickNote(printed),
      style && isRisky !== isUsuallyRisky && t(`style.${isRisky ? "risky" : "book"}.label`),
      ...(additions?.boxes.map(({ box }) => tickNote(box, true)) ?? []),
    ],
    read: (): ClockInput => ({
      die: die.read(),
      clock: clock.read(),
      risky: style?.read() ?? false,
      asPrinted: isPrinted || undefined,
      ...additions?.read(),
      ...optionsFor(runners, balance.read(), isPrinted),
    }),
  };
}

function clockFieldValues(input: ClockInput): FieldValues {
  const { die, clock, risky, fill, asOne } = input;
  return {
    die,
    clock,
    risky,
    ...additionValues(CLOCK_ADDITIONS, input),
    balance: fill ? "fill" : (asOne?.prey ?? asOne?.hunters ?? "npcs"),
  };
}

export const CLOCK_SETUP: ProcedureSetup<ClockTypes> = {
  ...CLOCK_START,
  about: () => explained("rules.clock"),
  standard: "average",
  always: { reach: true },
  optionFields: clockOptionFields,
  runnerFields: clockRunnerFields,
  usesShift: true,
  setupFields: clockSetupFields,
  fieldValuesFor: clockFieldValues,
  remembered: ["risky", "asPrinted", ...CLOCK_ADDITIONS],
  balancer: (chosen) => (runners, fixed, lookups) =>
    balanceSides(runners, balanceOf(chosen), fixed, lookups, !!chosen("asPrinted")),
  balancedTraits: ["actions"],
  tagOf: ({ actions }) => (actions === 1 ? undefined : say(plural("clock.actions", actions))),
};
