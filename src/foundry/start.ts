import * as v from "valibot";
import { Options } from "../rules/commands";
import type { Dice } from "../rules/dice/profile";
import { courseFor, fieldOf } from "../rules/distance/pacing";
import type { Setup } from "../rules/facts";
import { Amount, Id, Length, SIDES } from "../rules/fields";
import { LIMITS } from "../rules/limits";
import { parse, Refusal, refuse } from "../rules/refusal";
import type { Runner } from "../rules/runner";
import { checkSetup, checkSides, DEFAULT_OPTIONS, isRiskyByDefault, lineUp } from "../rules/setup";
import { currentAdapter } from "../systems/registry";
import { currentRollMode } from "./compat";
import { actorOf, playersOf } from "./documents";
import { liveLookups } from "./lookups";
import { defaultProfile, getProfile } from "./profiles";
import { request } from "./relay";
import { resolveRunner, RunnerInput } from "./runners";
import { findChase } from "./store";
import { resolveTerrain } from "./terrains";
import type { Body } from "./writer";

const { terrain: _terrain, dice: _dice, ...options } = Options.entries;
const Side = v.optional(v.pipe(v.array(RunnerInput), v.maxLength(LIMITS.runners)), []);

export const StartInput = v.strictObject({
  rules: v.optional(v.picklist(["clock", "distance"]), "clock"),
  terrain: v.optional(Id, "urban"),
  prey: Side,
  hunters: Side,
  ...v.partial(
    v.object({
      ...options,
      scene: Id,
      /** "typed", or a profile. `profile` chooses one for typed dice. */
      dice: Id,
      profile: Id,
      shift: Amount,
      die: v.number(),
      clock: v.number(),
      gap: Length,
      preview: v.boolean(),
      autoplay: v.boolean(),
    }),
  ).entries,
});
export type StartInput = v.InferOutput<typeof StartInput>;

/** The scene that keeps a new chase. None of the three needs a canvas. */
export function homeScene(): Scene.Stored | undefined {
  return game.scenes.viewed ?? game.scenes.active ?? game.scenes.contents[0];
}

export function defaultShift(profile: Dice["profile"], runners: Runner[]): number {
  const party = runners.flatMap((runner) => actorOf(runner) ?? []).filter((actor) => playersOf(actor).length > 0);
  return (profile === "d20" ? currentAdapter()?.bandShift?.(party) : undefined) ?? 0;
}

async function setupOf(input: StartInput): Promise<Setup> {
  const typed = input.dice === "typed";
  const profile = getProfile((typed ? undefined : input.dice) ?? input.profile ?? defaultProfile(input.rules, typed));
  checkSides(SIDES.flatMap((side) => input[side].map(() => ({ side }))));
  const runners = await Promise.all(
    SIDES.flatMap((side) => input[side].map((runner) => resolveRunner(runner, side, { profile }))),
  );
  const dice = { profile, typed, shift: input.shift ?? defaultShift(profile, runners) };
  const given = Object.fromEntries(Object.entries<unknown>(input).filter(([, value]) => value !== undefined));
  const options = parse(Options, {
    ...DEFAULT_OPTIONS,
    risky: isRiskyByDefault(dice),
    ...given,
    terrain: await resolveTerrain(input.terrain),
    dice,
  });
  if (input.rules === "clock") {
    const { die = 6, clock = Math.floor(die / 2) } = input;
    return { rules: "clock", options, runners, die, clock };
  }
  const usual =
    input.gap === undefined
      ? courseFor(fieldOf(runners, options, liveLookups()), "medium")
      : { gap: input.gap, escape: input.gap * 2 };
  const escape = input.escape === undefined ? (options.outlast === null ? usual.escape : null) : input.escape;
  return { rules: "distance", options: { ...options, escape }, runners: lineUp(runners, usual.gap) };
}

/** Gives the new chase's id, or throws a Refusal. */
export async function startChase(given: unknown): Promise<string> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const input = parse(StartInput, given);
  const scene = (input.scene === undefined ? homeScene() : game.scenes.get(input.scene)) ?? refuse("refusal.noScene");
  const setup = await setupOf(input);
  checkSetup(setup);
  const id = foundry.utils.randomID();
  const body: Body = {
    op: "start",
    mode: currentRollMode(),
    scene: scene.id,
    setup,
    prefs: { preview: input.preview, autoplay: input.autoplay },
  };
  const verdict = await request(id, body, () => findChase(id) !== undefined);
  if (!verdict.ok) throw new Refusal(verdict.reason);
  return id;
}
