import { percent, say, t } from "../../foundry/i18n";
import type { StartInput } from "../../foundry/start";
import { actionsOf, winsNeeded } from "../../rules/clock/actions";
import { forecast } from "../../rules/distance/pacing";
import { bySide } from "../../rules/fields";
import { plural } from "../../rules/phrase";
import { refuse } from "../../rules/refusal";
import { checkSides, DEFAULT_OPTIONS } from "../../rules/setup";
import type { Choices } from "./choices";

function clockPacing(
  { rows }: Choices,
  { die = 6, clock = 3, asOne = DEFAULT_OPTIONS.asOne, fill }: StartInput,
): string[] {
  const actions = bySide((side) =>
    actionsOf(
      { asOne },
      side,
      rows.map(({ runner }) => runner).filter((runner) => runner.side === side),
    ),
  );
  const wins = bySide((side) => say(plural(`clock.needs.${side}`, winsNeeded({ die, clock }, side))));
  const balance = actions.prey === actions.hunters ? "even" : fill ? "filled" : "uneven";
  return [t("pacing.wins", wins), t(`pacing.${balance}`, actions)];
}

function distancePacing({ field }: Choices, { gap = 0, escape = null, outlast }: StartInput): string[] {
  if (gap <= 0) refuse("refusal.badGap");
  if (escape !== null && escape <= gap) refuse("refusal.badEscape");
  if (!field) return [t("pacing.unknown")];
  if (escape === null && !outlast) return [t("pacing.byRuling")];
  const { chance, obstacles, exact } = forecast(field, { gap, escape, outlast });
  const length = obstacles === null ? t("pacing.endless") : say(plural("pacing.obstacles", obstacles));
  return [
    t(field.prey.length > 1 ? "pacing.eachPrey" : "pacing.chance", { chance: percent(chance) }),
    length,
    t(exact ? "pacing.exact" : "pacing.estimate"),
  ];
}

/** What the GM is building, in a few sentences. It throws a Refusal for a set-up that cannot start. */
export function pacingOf(choices: Choices): string {
  checkSides(choices.rows.map(({ runner }) => runner));
  const input = choices.toInput();
  return (input.rules === "clock" ? clockPacing(choices, input) : distancePacing(choices, input)).join(" ");
}
