import * as v from "valibot";
import { Amount, Id, listOf, SIDES, Text } from "../../basics/fields";
import { parse, Refusal, refuse } from "../../basics/refusal";
import { diceKindOf } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import type { Setup } from "../../engine/facts";
import type { Runner } from "../../engine/runners/runner";
import { checkSetup, checkSides } from "../../engine/setup";
import { currentAdapter } from "../../systems/registry";
import { actorOf, playersOf } from "../actors/documents";
import { liveLookups } from "../actors/lookups";
import { resolveRunner, RunnerInput } from "../actors/runners";
import { currentRollMode } from "../compat";
import { knownProcedures, procedureNamed } from "../procedures";
import { defaultProfile, getProfile } from "../storage/profiles";
import { findChase } from "../storage/store";
import { resolveTerrain } from "../tables/terrains";
import { request } from "./relay";
import type { Body } from "./writer";

const Side = v.optional(listOf(RunnerInput), []);

/** What every chase takes. */
const SharedInput = v.object({
  terrain: v.optional(Id, "urban"),
  prey: Side,
  hunters: Side,
  ...v.partial(
    v.object({
      rules: Id,
      name: Text,
      scene: Id,
      /** "typed", or a profile. `profile` chooses one for typed dice. */
      dice: Id,
      profile: Id,
      shift: Amount,
      veiled: v.boolean(),
      preview: v.boolean(),
      autoplay: v.boolean(),
    }),
  ).entries,
});
/** It also holds its procedure's own fields. */
export type StartInput = v.InferOutput<typeof SharedInput>;

/** Takes the fields of every procedure, each of which ignores the others'. */
export function readStart(given: unknown): StartInput {
  const own = knownProcedures().flatMap(({ startFields }) => Object.entries(startFields));
  const rules = v.optional(v.picklist(knownProcedures().map(({ id }) => id)));
  const schema = v.strictObject({ ...Object.fromEntries(own), ...SharedInput.entries, rules });
  return parse(schema, given);
}

/** The scene that keeps a new chase. None of the three needs a canvas. */
export function homeScene(): Scene.Stored | undefined {
  return game.scenes.viewed ?? game.scenes.active ?? game.scenes.contents[0];
}

export function defaultShift(profile: Dice["profile"], runners: Runner[]): number {
  const party = runners.flatMap((runner) => actorOf(runner) ?? []).filter((actor) => playersOf(actor).length > 0);
  return (diceKindOf({ profile }).has.levels ? currentAdapter()?.bandShift?.(party) : undefined) ?? 0;
}

async function setupOf(input: StartInput): Promise<Setup> {
  const procedure = procedureNamed(input.rules);
  const typed = input.dice === "typed";
  const profile = getProfile((typed ? undefined : input.dice) ?? input.profile ?? defaultProfile(procedure, typed));
  checkSides(SIDES.flatMap((side) => input[side].map(() => ({ side }))));
  const runners = await Promise.all(
    SIDES.flatMap((side) => input[side].map((runner) => resolveRunner(runner, side, { profile }))),
  );
  const { name = "", veiled = false, shift = defaultShift(profile, runners) } = input;
  const options = { name, veiled, terrain: await resolveTerrain(input.terrain), dice: { profile, typed, shift } };
  const setup = procedure.setUp({ rules: procedure.id, options, runners }, input, liveLookups());
  checkSetup(procedure, setup);
  return setup;
}

/** Gives the new chase's id, or throws a Refusal. */
export async function startChase(given: unknown): Promise<string> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const input = readStart(given);
  const scene = (input.scene === undefined ? homeScene() : game.scenes.get(input.scene)) ?? refuse("refusal.noScene");
  const setup = await setupOf(input);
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
