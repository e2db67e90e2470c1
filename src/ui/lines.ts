import { say, t, type Voice } from "../foundry/i18n";
import { modulePath } from "../foundry/module";
import type { Outcome } from "../rules/dice/outcome";
import type { BuiltInCheckId, Check } from "../rules/dice/profile";
import { signed } from "../rules/phrase";
import type { Sight } from "../rules/sight";
import type { Line, ShownRoll } from "../rules/story-line";

const FACES_SHOWN = 12;

export function faceOf(sight: Sight, runner: string): string {
  const { img, unknown } = sight.identify(runner);
  return img ?? modulePath(unknown ? "assets/masked.svg" : "assets/runner.svg");
}

export function checkLabel({ id, label }: Pick<Check, "id" | "label">): string {
  // Only a built-in check, or a careless adapter's, comes without a label.
  const key = `check.${id as BuiltInCheckId}` as const;
  return label ?? (game.i18n.has(`CHASE_TRACKER.${key}`) ? t(key) : id);
}

export function dialOf({ die, clock }: { die: number; clock: number }): object {
  const faces = Array.from({ length: die }, (_, index) => ({ face: index + 1, current: index + 1 === clock }));
  const at = ((Math.max(0, Math.min(die + 1, clock)) - 0.5) / die) * 100;
  return {
    faces,
    at,
    clock,
    dense: die > 10,
    caught: clock < 1,
    escaped: clock > die,
    label: t("clock.label", { clock, die }),
  };
}

function notesOn(outcome: Outcome, detailed: boolean, voice: Voice): string[] {
  const { check, label, skill, tag, edge, carry, helpers, source, exploded, fumble, fate } = outcome;
  return [
    detailed && check ? checkLabel({ id: check, label }) : "",
    detailed && skill ? skill : "",
    detailed && tag ? t(`roll.tag.${tag}`) : "",
    edge ? t(edge > 0 ? "roll.advantage" : "roll.disadvantage") : "",
    carry ? t("roll.carry", { carry: signed(carry) }) : "",
    helpers
      ? t("roll.helpers", {
          names: say(
            helpers.map((runner) => ({ runner })),
            voice,
          ),
        })
      : "",
    fate ? t("roll.fate") : "",
    source ? t(`roll.source.${source}`) : "",
    fumble ? t("roll.fumble") : exploded ? t("roll.exploded") : "",
  ].filter(Boolean);
}

function presentRoll({ caption, outcome, detailed }: ShownRoll, voice: Voice): object {
  if (!outcome) return { caption: say(caption, voice), secret: true };
  const { faces = [], bonus, source, total } = outcome;
  return {
    caption: say(caption, voice),
    faces: faces
      .slice(0, FACES_SHOWN)
      .map(([sides, value, counts]) => ({ value, dropped: !counts, top: counts && value === sides })),
    more: faces.length > FACES_SHOWN,
    bonus: bonus ? (detailed ? signed(bonus) : t("roll.bonus")) : "",
    total: source === "waived" ? "" : say(total),
    notes: notesOn(outcome, detailed, voice).join(" · "),
  };
}

/** A line in words and pictures, for the `line` partial. */
export function presentLine(line: Line, voice: Required<Voice>): object {
  const { style, side, runner, rolls = [], verdict, success, dial, rows } = line;
  const critical = success && rolls[0]?.outcome?.exploded;
  return {
    style,
    side,
    text: say(line.text, voice),
    img: runner === undefined ? undefined : faceOf(voice.sight, runner),
    rolls: rolls.map((roll) => presentRoll(roll, voice)),
    verdict: [verdict ? say(verdict, voice) : "", critical ? t("roll.critical") : ""].filter(Boolean).join(" · "),
    result: rolls.length === 0 || success === undefined ? "" : success ? "success" : "failure",
    dial: dial && dialOf(dial),
    rows: rows?.map((row) => ({
      ...row,
      name: say({ runner: row.runner }, voice),
      totals: say(row.totals, voice),
      change: say(row.change, voice),
    })),
  };
}

/** The same lines as one run of text, for the tracker's log and for screen readers. */
export function summaryOf(lines: Line[], voice: Voice): string {
  const sentence = ({ text, rolls = [] }: Line): string => {
    const totals = rolls.flatMap(({ outcome }) => (outcome && outcome.source !== "waived" ? [outcome.total] : []));
    return totals.length > 0 ? t("log.withTotals", { text: say(text, voice), totals: say(totals) }) : say(text, voice);
  };
  const rows = ({ rows: results = [] }: Line): string[] =>
    results.flatMap(({ runner, change }) =>
      change ? [say({ key: "log.row", data: { name: { runner }, change } }, voice)] : [],
    );
  return lines.flatMap((line) => (line.style === "quote" ? [] : [sentence(line), ...rows(line)])).join(" ");
}
