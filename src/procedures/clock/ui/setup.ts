import { isNpc, TEMPERS, type Lookups, type Runner, type Traits } from "../../../engine/runners/runner";
import { t } from "../../../foundry/i18n";
import { explained } from "../../../ui/parts/controls";
import { ticked, type Field, type Fields, type Form } from "../../../ui/parts/form";
import { layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import { printedField, wasPrinted } from "../../../ui/parts/obstacle-options";
import type { Entries, SetupChoices } from "../../../ui/procedure-ui";
import { BALANCES, optionsFor, type Balance } from "../rules/balance";
import { CLOCK_DICE, isRiskyByDefault, USUAL_DIE, type ClockInput } from "../rules/setup";
import { facesOf } from "./dial";

const setupPiece = layout<{ dial: Pieces; balance: Piece; style: Piece; everyRound: Pieces }>("clock/setup");

/** By the book, or with every run a check (C18). */
export function styleField(form: Form, isRisky: boolean): Field<boolean> {
  const styles = [
    { value: false, ...explained("style.book") },
    { value: true, ...explained("style.risky") },
  ];
  return form.choice("risky", t("setup.style"), styles, { initial: isRisky, spread: true });
}

export function everyRoundField(form: Form, value?: boolean): Field<boolean> {
  return form.tick("everyRound", t("switch.everyRound.label"), { hint: t("switch.everyRound.hint"), value });
}

export function balanceOf(chosen: SetupChoices["chosen"]): Balance {
  return BALANCES.find((way) => way === chosen("balance")) ?? "npcs";
}

export function clockSetupFields(form: Form, choices: SetupChoices): Fields<ClockInput> & { more: Pieces } {
  const { chosen, dice, runners, route } = choices;
  const dies = CLOCK_DICE.map((sides) => ({ value: sides, label: t("setup.dieName", { sides }) }));
  const die = form.choice("die", t("setup.die"), dies, { initial: USUAL_DIE, onChoose: () => form.forget("clock") });
  const faces = facesOf(die.read()).map((face) => ({ value: face, label: String(face) }));
  const clock = form.choice("clock", t("setup.clock"), faces, { initial: die.read() / 2 });
  const ways = BALANCES.map((way) => ({ value: way, label: t(`balance.${way}.label`) }));
  const balance = form.choice("balance", t("setup.balance"), ways, { hint: t(`balance.${balanceOf(chosen)}.hint`) });
  const printed = printedField(form, wasPrinted(choices));
  const isPrinted = printed.read();
  // Where running takes no roll, a route would be only scenery.
  const style = styleField(
    form,
    (chosen("risky") ?? String(isRiskyByDefault(dice) || (route.length > 0 && !isPrinted))) === "true",
  );
  const everyRound = isPrinted ? undefined : everyRoundField(form, route.length > 0);
  return {
    items: setupPiece({ dial: [die, clock], balance, style, everyRound }),
    more: printed,
    read: (): ClockInput => ({
      die: die.read(),
      clock: clock.read(),
      risky: style.read(),
      everyRound: everyRound?.read() || undefined,
      asPrinted: isPrinted || undefined,
      ...optionsFor(runners, balance.read()),
    }),
  };
}

export function clockEntries({ die, clock, risky, fill, asOne, everyRound, asPrinted }: ClockInput): Entries {
  return {
    die,
    clock,
    risky,
    everyRound: ticked(everyRound),
    asPrinted: ticked(asPrinted),
    balance: fill ? "fill" : (asOne?.prey ?? asOne?.hunters ?? "npcs"),
  };
}

export function clockRunnerFields(form: Form, runner: Runner, lookups: Lookups): Fields<Partial<Traits>> {
  const actions = form.number("actions", t("runner.actions"), { value: runner.actions });
  const tempers = TEMPERS.map((value) => ({ value, label: t(`temper.${value}`) }));
  const temper = form.choice("temper", t("runner.temper"), tempers, { initial: runner.temper });
  return {
    items: [actions, isNpc(runner, lookups) && temper],
    read: (): Partial<Traits> => ({ actions: actions.read() ?? 1, temper: temper.read() }),
  };
}
