import * as v from "valibot";
import { unitOf } from "../../foundry/i18n";
import { liveLookups } from "../../foundry/lookups";
import { MODULE_ID } from "../../foundry/module";
import { defaultProfile, findProfile, getProfile } from "../../foundry/profiles";
import { defaultShift, homeScene, StartInput } from "../../foundry/start";
import { BALANCES } from "../../rules/clock/balance";
import { actionsOf, winsNeeded } from "../../rules/clock/actions";
import type { Options } from "../../rules/commands";
import { profileOf } from "../../rules/dice/profile";
import { checksOf } from "../../rules/dice/sheet";
import { courseFor, fieldOf, forecast, LENGTHS, type Field } from "../../rules/distance/pacing";
import { bySide } from "../../rules/fields";
import { parse, refuse } from "../../rules/refusal";
import { checkSides, isRiskyByDefault } from "../../rules/setup";
import type { Terrain } from "../../rules/terrain";
import { attempt } from "../complaint";
import type { Values } from "../form";
import type { Lineup, Row } from "./lineup";

/** What the GM entered in some of the set-up's fields, the last time that a chase was started from it. */
const Remembered = v.fallback(v.record(v.string(), v.optional(v.string())), {});

export function lastSetup(): Partial<Record<string, string>> {
  return v.parse(Remembered, game.settings.get(MODULE_ID, "lastSetup"));
}

/** What the GM has not chosen is not remembered, so that it goes on following the defaults. */
export async function remember(entered: Map<string, string>, { rules, terrain }: Choices): Promise<void> {
  const chosen = {
    rules,
    terrain: terrain.uuid,
    risky: entered.get("risky"),
    typed: entered.get("typed"),
    [rules]: entered.get("profile"),
  };
  await game.settings.set(MODULE_ID, "lastSetup", {
    ...lastSetup(),
    ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
  });
}

/** The choices that others depend on, and the usual values that follow from them. */
export interface Choices extends Pick<Options, "terrain" | "dice" | "asOne" | "fill"> {
  rules: "clock" | "distance";
  profile: string;
  risky: boolean;
  balance: string;
  clock: number;
  rows: Row[];
  /** The runners' strides in a distance chase, where they can be worked out. */
  field?: Field | null;
  course?: { gap: number; escape: number };
}

/** Working out a course takes a simulation, which most repaints of the set-up do not need again. */
let lastCourse: { key: string; gap: number; escape: number } | undefined;

export function choicesOf(entered: Map<string, string>, lineup: Lineup, terrain: Terrain): Choices {
  const last = lastSetup();
  const chosen = (name: string, remembered = name): string | undefined => entered.get(name) ?? last[remembered];
  const rules = chosen("rules") === "distance" ? "distance" : "clock";
  const typed = !!chosen("typed");
  const profile = findProfile(chosen("profile", rules) ?? "") ?? getProfile(defaultProfile(rules, typed));
  const balance = rules === "clock" ? (BALANCES.find((way) => way === chosen("balance")) ?? "npcs") : "none";
  const arranged = lineup.arrange(balance);
  const runners = arranged.rows.map(({ runner }) => runner);
  const dice = { profile, typed, shift: defaultShift(profile, runners) };
  const risky = (chosen("risky") ?? String(isRiskyByDefault(dice))) === "true";
  const choices: Choices = {
    ...arranged,
    rules,
    terrain,
    dice,
    risky,
    balance,
    clock: Number(chosen("die") ?? 6) / 2,
    profile: profileOf(dice).id,
  };
  if (rules === "clock") return choices;
  // A side that is empty, or a check that cannot be read, is named elsewhere in the window.
  const { value: field = null } = attempt(() => {
    checkSides(runners);
    return fieldOf(runners, choices, liveLookups());
  });
  const length = v.parse(
    v.fallback(v.picklist(Object.keys(LENGTHS) as (keyof typeof LENGTHS)[]), "medium"),
    chosen("length"),
  );
  const key = JSON.stringify([length, field]);
  if (lastCourse?.key !== key) lastCourse = { key, ...courseFor(field, length) };
  // Whole numbers of the scene's unit.
  const { perMetre } = unitOf(homeScene());
  const whole = (metres: number): number => Math.round(metres * perMetre) / perMetre;
  return { ...choices, field, course: { gap: whole(lastCourse.gap), escape: whole(lastCourse.escape) } };
}

/** What `api.start` would be given. It throws a Refusal for a set-up that cannot start. */
export function inputOf({ rows, asOne, fill, terrain }: Choices, { typed, ...values }: Values): StartInput {
  checkSides(rows.map(({ runner }) => runner));
  const sides = bySide((wanted) =>
    rows
      .filter(({ runner }) => runner.side === wanted)
      .map(({ runner: { side: _side, snapshot: _snapshot, ...runner } }) => runner),
  );
  const { gap, escape } = values;
  if (Number(gap) <= 0) refuse("refusal.badGap");
  if (Number(escape) <= Number(gap)) refuse("refusal.badEscape");
  return parse(StartInput, {
    escape: null,
    ...values,
    ...sides,
    asOne,
    fill,
    terrain: terrain.uuid,
    dice: typed ? "typed" : undefined,
  });
}

/** What the GM is building. */
export function pacingOf(choices: Choices, input: StartInput): object {
  const { rules, die = 6, clock = 3, gap = 0, escape = null, outlast } = input;
  const { field, rows } = choices;
  const runners = rows.map(({ runner }) => runner);
  if (rules === "distance") {
    const lookups = liveLookups();
    const inexact = runners.some((runner) => checksOf(runner, choices.dice, lookups).some((check) => check.inexact));
    return { ends: escape ?? outlast, inexact, forecast: field && forecast(field, { gap, escape, outlast }) };
  }
  return {
    wins: bySide((side) => winsNeeded({ die, clock }, side)),
    actions: bySide((side) =>
      actionsOf(
        choices,
        side,
        runners.filter((runner) => runner.side === side),
      ),
    ),
  };
}
