import * as v from "valibot";
import { filledIn, SIDES, type Side } from "../../basics/fields";
import type { Terrain } from "../../engine/obstacles/terrain";
import type { Procedure } from "../../engine/procedure";
import { liveLookups } from "../../foundry/actors/lookups";
import type { RunnerInput } from "../../foundry/actors/runners";
import { MODULE_ID } from "../../foundry/module";
import { knownProcedures, usualProcedure } from "../../foundry/procedures";
import type { Prepared } from "../../foundry/storage/prepared";
import { defaultProfile, findProfile, getProfile } from "../../foundry/storage/profiles";
import { resolveTerrain } from "../../foundry/tables/terrains";
import { defaultShift } from "../../foundry/transport/start";
import type { Arrivals } from "../parts/arrivals";
import type { Entered } from "../parts/form";
import { uiOf, type SetupChoices } from "../procedure-ui";
import { Lineup, type Row } from "./lineup";
import { entriesFor, inputFrom } from "./prepared";

/** What the GM entered in some of the set-up's fields, the last time that a chase was started from it. */
const Remembered = v.fallback(v.record(v.string(), v.optional(v.string())), {});

export function lastSetup(): Partial<Record<string, string>> {
  return v.parse(Remembered, game.settings.get(MODULE_ID, "lastSetup"));
}

/** The choices that others depend on. */
export interface Arranged extends SetupChoices {
  procedure: Procedure;
  rows: Row[];
}

/** A chase that the GM is building. */
export class SetupDraft {
  lineup = new Lineup();
  /** The label of the saved set-up that is being changed. */
  label: string | undefined;
  isUnfolded = false;

  constructor(
    readonly entered: Entered,
    public terrain: Terrain,
    readonly repaint: () => void,
  ) {}

  arrange(): Arranged {
    const { entered, terrain, repaint } = this;
    const last = lastSetup();
    const chosen = (name: string): string | undefined => entered.get(name) ?? last[name];
    const procedure = knownProcedures().find(({ id }) => id === chosen("rules")) ?? usualProcedure();
    const typed = !!chosen("typed");
    // Each kind of chase remembers its own dice.
    const profile =
      findProfile(entered.get("profile") ?? last[procedure.id] ?? "") ?? getProfile(defaultProfile(procedure, typed));
    const rows = this.lineup.arrange(uiOf(procedure).evening?.(chosen));
    const runners = rows.map(({ runner }) => runner);
    const dice = { profile, typed, shift: defaultShift(profile, runners) };
    return { procedure, rows, runners, dice, terrain, chosen, lookups: liveLookups(), repaint };
  }

  async add(runners: RunnerInput[], side?: Side): Promise<Arrivals> {
    return await this.lineup.add(runners, this.arrange().dice, side);
  }

  useTerrain = (terrain: Terrain): void => {
    this.terrain = terrain;
    this.entered.delete("terrain");
    this.repaint();
  };

  async load(saved: Prepared): Promise<void> {
    const input = await inputFrom(saved);
    const loaded = new SetupDraft(entriesFor(input), await resolveTerrain(input.terrain), this.repaint);
    const { dice } = loaded.arrange();
    for (const side of SIDES) for (const runner of input[side]) await loaded.lineup.restore(runner, side, dice);
    [this.lineup, this.label, this.terrain] = [loaded.lineup, saved.name, loaded.terrain];
    this.entered.clear();
    for (const [name, text] of loaded.entered) this.entered.set(name, text);
  }

  /** What the GM has not chosen is not remembered, so that it goes on following the defaults. */
  async remember(procedure: Procedure): Promise<void> {
    const { entered, terrain } = this;
    const own = ["typed", ...uiOf(procedure).remembered].map((name) => [name, entered.get(name)] as const);
    const chosen = {
      ...Object.fromEntries(own),
      rules: procedure.id,
      terrain: terrain.uuid,
      [procedure.id]: entered.get("profile"),
    };
    await game.settings.set(MODULE_ID, "lastSetup", { ...lastSetup(), ...filledIn(chosen) });
  }
}
