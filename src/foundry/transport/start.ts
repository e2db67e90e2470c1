import * as v from "valibot";
import { Amount, Id, listOf, SIDES, Text } from "../../basics/fields";
import { parse, Refusal, refuse } from "../../basics/refusal";
import type { Grading } from "../../dice/difficulty";
import { diceKindOf } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import { checkSetup, checkSides, type StartRules } from "../../engine/rules/setup";
import type { Runner } from "../../engine/runners/runner";
import type { Setup } from "../../engine/state/facts";
import { currentAdapter } from "../../systems/registry";
import { actorOf, playersOf } from "../actors/documents";
import { liveLookups } from "../actors/lookups";
import { resolveRunner, RunnerInput } from "../actors/runners";
import { combatOf } from "../combat/fighters";
import { currentRollMode } from "../compat";
import { isRecord } from "../module";
import { knownProcedures, procedureNamed } from "../procedures";
import { homeScene } from "../storage/home-scene";
import { defaultProfile, getProfile } from "../storage/profiles";
import { findChase } from "../storage/store";
import { resolveRoute } from "../tables/routes";
import { typicalOf } from "../tables/row-rules";
import { resolveTerrain, USUAL_TERRAIN } from "../tables/terrains";
import { request } from "./relay";
import type { Body } from "./requests";

const Runners = v.optional(listOf(RunnerInput), []);

/** What every chase takes. */
const SharedInput = v.object({
  prey: Runners,
  hunters: Runners,
  ...v.partial(
    v.object({
      rules: Id,
      terrain: Id,
      /** A table, or a list that `readRoute` checks. */
      route: v.union([Id, v.array(v.unknown())]),
      secretDifficulties: v.boolean(),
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

let startRules: readonly StartRules[] = [];

/** Called once, as the GM's tools load. */
export function useStartRules(all: readonly StartRules[]): void {
  startRules = all;
}

/** Takes the fields of every procedure, each of which ignores the others'. Where two share a name, its own counts. */
export function readStart(given: unknown): StartInput {
  const named = startRules.filter(({ rules }) => isRecord(given) && given.rules === rules.id);
  const own = [...startRules, ...named].flatMap(({ input }) => Object.entries(input.entries));
  const rules = v.optional(v.picklist(knownProcedures().map(({ id }) => id)));
  const schema = v.strictObject({ ...Object.fromEntries(own), ...SharedInput.entries, rules });
  return parse(schema, given);
}

/** What the game system makes of the players' level, for dice that go by one (R9, O3). */
export function levelledFor(profile: Dice["profile"], runners: Runner[]): { shift: number; grading?: Grading } {
  const adapter = diceKindOf({ profile }).has.levels ? currentAdapter() : undefined;
  const party = runners.flatMap((runner) => actorOf(runner) ?? []).filter((actor) => playersOf(actor).length > 0);
  const [shift, grading] = [adapter?.bandShift?.(party) ?? 0, adapter?.grading?.(party)];
  // The shift is added to the standard again, so that a GM who changes it moves every difficulty.
  return { shift, grading: grading && { ...grading, standard: grading.standard - shift } };
}

async function setupFromInput(input: StartInput): Promise<Setup> {
  const procedure = procedureNamed(input.rules);
  const typed = input.dice === "typed";
  const profile = getProfile((typed ? undefined : input.dice) ?? input.profile ?? defaultProfile(procedure, typed));
  const route = input.route === undefined ? undefined : await resolveRoute(input.route, { profile });
  const sides = {
    prey: input.prey,
    hunters: input.hunters.length === 0 && route?.hunter ? [{ name: route.hunter }] : input.hunters,
  };
  checkSides(SIDES.flatMap((side) => sides[side].map(() => ({ side }))));
  const runners = await Promise.all(
    SIDES.flatMap((side) => sides[side].map((runner) => resolveRunner(runner, side, { profile }))),
  );
  const { shift: usualShift, grading } = levelledFor(profile, runners);
  const { name = route?.title ?? "", veiled = false, shift = usualShift, secretDifficulties } = input;
  const terrain = await resolveTerrain(input.terrain ?? route?.terrain?.uuid ?? USUAL_TERRAIN);
  const options = { name, veiled, terrain, dice: { profile, typed, shift }, grading, secretDifficulties };
  const shared = { rules: procedure.id, options, runners, route: route?.places };
  const { setUp } = startRules.find(({ rules }) => rules === procedure) ?? refuse("damage.newerProcedure");
  const setup = setUp(shared, input, liveLookups(), await typicalOf(terrain, { profile }));
  checkSetup(procedure, setup);
  return setup;
}

/** Gives the new chase's id, or throws a Refusal. `prepared` is the id of the prepared chase that this is. */
export async function startChase(given: unknown, prepared?: string): Promise<string> {
  const input = readStart(given);
  const scene = (input.scene === undefined ? homeScene() : game.scenes.get(input.scene)) ?? refuse("refusal.noScene");
  const setup = await setupFromInput(input);
  const id = foundry.utils.randomID();
  const body: Body = {
    op: "start",
    mode: currentRollMode(),
    scene: scene.id,
    setup,
    prefs: { preview: input.preview, autoplay: input.autoplay, combat: combatOf(setup.runners, scene)?.id, prepared },
  };
  const reply = await request(id, body, () => findChase(id) !== undefined);
  if (!reply.ok) throw new Refusal(reply.reason, reply.code);
  return id;
}
