import { phrase, type Part } from "../../basics/phrase";
import { asPurpose, nearestTo, UNTRAINED_LORE } from "../../engine/runners/check-names";
import { checksOf } from "../../engine/runners/sheet";
import { vocabularyOf } from "../../foundry/actors/vocabulary";
import { purposeLabel, t } from "../../foundry/i18n";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { wasPrinted } from "../setup/fields";
import type { SetupChoices } from "../setup/procedure-setup";

const MOST_NAMED = 2;

/** Tells the GM what is rolled where the obstacles ask for checks that neither this game nor any runner has. */
export function standInsFor(choices: SetupChoices): string | undefined {
  const { route, typical, runners, dice, lookups } = choices;
  const ways = [...route.flat(), ...typical].flatMap(({ approaches = [] }) => approaches);
  const asked = [...new Set(ways.map(({ check }) => check))].filter((check) => !asPurpose(check));
  if (asked.length === 0 || wasPrinted(choices)) return undefined;
  const checks = [...vocabularyOf(dice).checks, ...runners.flatMap((runner) => checksOf(runner, dice, lookups))];
  const lacking = asked
    .map((check) => ({ check, nearest: nearestTo(check, checks) }))
    .filter(({ check, nearest }) => nearest !== check && nearest !== UNTRAINED_LORE)
    // One with nothing near it is the likeliest to be a mistake.
    .sort((a, b) => Number(!!a.nearest) - Number(!!b.nearest));
  if (lacking.length === 0) return undefined;
  const all = lacking.slice(0, MOST_NAMED).map(({ check, nearest }): Part => {
    if (!nearest) return phrase("route.standIn.average", { check: { check } });
    const [purpose, label] = [asPurpose(nearest), checks.find(({ id }) => id === nearest)?.label];
    const rolled = purpose ? purposeLabel(purpose) : { check: nearest, label };
    return phrase("route.standIn.nearest", { check: { check }, rolled });
  });
  const others = lacking.length - all.length;
  if (others > 0) all.push(phrase("route.standIn.others", { number: others }));
  return t("route.standIn.line", { checks: { all } });
}

export function standInNotice(choices: SetupChoices): Piece | undefined {
  const text = standInsFor(choices);
  return text === undefined ? undefined : notice({ icon: "dice", tone: "quiet", text });
}
