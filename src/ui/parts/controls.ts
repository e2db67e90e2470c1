import type { Key, Part } from "../../basics/phrase";
import type { Odds } from "../../engine/deciding/odds";
import { percent, t } from "../../foundry/i18n";
import type { Field, Form } from "./form";
import { classes, layout, type Piece } from "./layout";

export interface ButtonLooks {
  label: string;
  /** Finds it again in the next repaint, for its focus and its waiting state. By default its label does. */
  key?: string;
  /** In place of an icon. */
  picture?: string;
  /** A Font Awesome name, without its prefix. */
  icon?: string;
  hint?: string;
  /** One more line for its tooltip. */
  detail?: string;
  /** Why it cannot be used now. */
  blocked?: string;
  /** Makes it a switch. */
  pressed?: boolean;
  primary?: boolean;
  /** Only its icon shows. */
  bare?: boolean;
  /** Enter in a field of its form presses it. */
  submits?: boolean;
  /** Each of several quick clicks counts. */
  repeats?: boolean;
  /** What is rolled, beside its label. */
  check?: string;
  odds?: Odds | null;
  /** What those are the odds of. */
  needs?: string;
  /** An average runner's number stands in. */
  average?: boolean;
  /** A line under its label. */
  explanation?: string;
}

export interface Button extends ButtonLooks {
  /** `request` is the id for any command that it sends. In a prompt, giving false leaves the prompt open. */
  press: (request: string) => unknown;
}

interface ShownButton extends Omit<ButtonLooks, "pressed" | "average"> {
  type: "button" | "submit";
  classes: string;
  tooltip: string;
  description?: string;
  pressed?: string;
  chance?: string;
  average?: string;
}

const buttonPiece = layout<ShownButton>("parts/button");

function tooltipOf({ label, bare, blocked, hint, detail, average, odds }: ButtonLooks): string {
  const shareOf = (name: string, chance: number): string => t("odds.share", { name, chance: { chance } });
  const bands = odds?.bands?.map(({ band, name, chance }) =>
    shareOf(name === undefined ? t(`band.${band}`) : t("dice.chanceOf", { name }), chance),
  );
  const degrees = odds?.degreeNames?.map(([degree, name]) => shareOf(t(name), odds.degrees?.[degree] ?? 0));
  const shares = [bands, degrees].map((some) => some?.join(t("noteSeparator")));
  const notes = [hint, detail, average && t("odds.averageHint"), odds?.inexact && t("odds.aboutHint"), ...shares];
  return [bare && label, ...(blocked ? [blocked] : notes)].filter(Boolean).join("\n");
}

function chanceLabel({ chance, inexact }: Odds): string {
  return inexact ? t("odds.about", { chance: { chance } }) : percent(chance);
}

/** The buttons and fields of one repaint of one window. */
export class Controls {
  readonly buttons = new Map<string, Button>();

  constructor(
    readonly form: Form,
    private readonly primarySubmits = false,
  ) {}

  button(button: Button): Piece {
    const { press: _press, ...looks } = button;
    const { label, hint, blocked, pressed, primary, bare, odds, average } = looks;
    let key = looks.key ?? label;
    // Keys are made of names that anyone can choose, and two buttons must never share one.
    while (this.buttons.has(key)) key += "+";
    this.buttons.set(key, button);
    return buttonPiece({
      ...looks,
      key,
      type: (looks.submits ?? (this.primarySubmits && primary)) ? "submit" : "button",
      classes: classes("ct-button", primary && "ct-primary", bare && "ct-bare"),
      tooltip: tooltipOf(looks),
      description: blocked ?? hint,
      pressed: pressed?.toString(),
      chance: odds ? chanceLabel(odds) : undefined,
      average: average ? t("odds.average") : undefined,
    });
  }
}

type Explained<Some = Key> = Some extends `${infer Stem}.label` ? (`${Stem}.hint` extends Key ? Stem : never) : never;

/** A label and its hint, which stand side by side in the language file. */
export function explained(stem: Explained, data?: Record<string, Part>): { label: string; hint: string } {
  return { label: t(`${stem}.label`, data), hint: t(`${stem}.hint`, data) };
}

/** A box with such a label and hint. */
export function explainedTick(form: Form, name: string, stem: Explained, value?: boolean): Field<boolean> {
  const { label, hint } = explained(stem);
  return form.tick(name, label, { hint, value });
}
