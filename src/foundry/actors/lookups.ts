import * as v from "valibot";
import { best, Whole } from "../../basics/fields";
import { cached } from "../../basics/memo";
import { asRefusal, refuse } from "../../basics/refusal";
import { CheckInput } from "../../dice/inputs";
import { diceKindOf } from "../../dice/presets";
import type { Check, CustomProfile, Dice } from "../../dice/profile";
import type { Power } from "../../engine/runners/power";
import type { Lookups, Runner, Sheet } from "../../engine/runners/runner";
import { adapterFor, currentAdapter } from "../../systems/registry";
import { healthBeforeRunning } from "../ledger/losses";
import { MissingPath, readCheck, type FormulaData } from "../rolls/formulas";
import { seeNow, type LastSeen } from "./appearance";
import { formulaDataOf } from "./formula-data";
import { heroPointsOf } from "./hero-points";
import { stopOf } from "./immobility";
import { powerOnSheet, powersOnSheet } from "./powers";
import { actorsOf, countFallen, leadOf, standingOf } from "./standing";

function unreadable({ id, label, uses }: Omit<Check, "bonus">, missing = id): Check {
  return { id, label, uses, bonus: 0, missing };
}

/** A profile that knows an average runner leaves to that whatever this actor lacks, as NPCs lack most skills. */
function customChecks(profile: CustomProfile, data: FormulaData): Check[] {
  const isSummed = !diceKindOf({ profile }).has.ranks;
  return profile.checks.flatMap((check) => {
    try {
      const read = readCheck(check, data);
      return read.extra && !isSummed ? refuse("formula.numberOnly", { formula: check.formula }) : read;
    } catch (error) {
      const refusal = asRefusal(error);
      const path = refusal instanceof MissingPath ? refusal.path : undefined;
      if ("game" in profile && path !== undefined && check.use !== "armour") return [];
      return unreadable({ ...check, uses: [check.use] }, path ?? check.formula);
    }
  });
}

const Added = v.fallback(v.optional(Whole), undefined);
/** Another module's adapter may give anything. Whatever is not a whole number adds nothing. */
const AdapterSpeed = v.fallback(v.optional(v.object({ land: Added, water: Added, air: Added })), undefined);

/** Without an actor, a custom profile's checks still work where they need no path. */
export function sheetOf(actor: Actor.Implementation | undefined, dice: Pick<Dice, "profile">): Sheet {
  const {
    checks = [],
    perceptive,
    swims,
    flies,
    vehicle,
    speed,
    level,
  } = (actor && currentAdapter()?.read(actor)) ?? {};
  const profile = diceKindOf(dice).id;
  const isWildCard = actor && diceKindOf(dice).has.extras && foundry.utils.getProperty(actor, "system.wildcard");
  const isExtra = typeof isWildCard === "boolean" ? !isWildCard : undefined;
  const traits = { profile, perceptive, swims, flies, vehicle, isExtra };
  // An adapter that reads a path its system has dropped gives NaN, which must not pass for a number.
  const validated = (check: Check): Check => (v.safeParse(CheckInput, check).success ? check : unreadable(check));
  if (typeof dice.profile !== "string") return { ...traits, checks: customChecks(dice.profile, formulaDataOf(actor)) };
  const adapter = adapterFor(profile);
  if (!adapter) return { ...traits, checks: [] };
  return {
    ...traits,
    checks: checks.map(validated),
    speed: v.parse(AdapterSpeed, speed),
    level,
    naturals: adapter.naturals,
    heroPoints: actor && heroPointsOf(actor),
  };
}

/** What is known of one chase besides its log. */
interface ChaseNotes {
  /** The chase that its running totals are booked to. */
  account?: string;
  lastSeen?: LastSeen[];
  latest?: Lookups["latest"];
}

/** The world as it is now. It remembers what it reads, so make a new one for each command or repaint. */
export function liveLookups({ account, lastSeen = [], latest = (runner) => runner }: ChaseNotes = {}): Lookups {
  const seen = new Map<Runner, LastSeen>();
  const sheets = new Map<string, Sheet>();
  const stops = new Map<string, ReturnType<Lookups["stopOf"]> | null>();
  const powers = new Map<string, Power | null>();
  const lastOf = (runner: Runner): LastSeen | undefined => lastSeen.find(({ id }) => id === runner.id);
  const see = (runner: Runner): LastSeen => cached(seen, runner, () => seeNow(runner, lastOf(runner)));
  return {
    latest,
    owners: (runner) => [...runner.owners, ...see(runner).owners].filter((id) => game.users.get(id)?.isGM === false),
    hidden: (runner) => see(runner).hidden.length > 0,
    looks: (runner) => ({ name: see(runner).name, img: see(runner).img }),
    sheet: (runner, dice) =>
      cached(sheets, `${diceKindOf(dice).id} ${runner.id}`, () => {
        const actor = leadOf(runner, dice);
        const [live, kept] = [sheetOf(actor, dice), runner.snapshot?.sheet];
        // There is no actor left to pay a point.
        return !actor && kept?.profile === live.profile ? { ...live, ...kept, heroPoints: undefined } : live;
      }),
    // A group goes on for as long as the hardiest of it can.
    health: (runner, dice) => {
      const booking = { chase: account, runner: runner.id };
      const healths = standingOf(runner, dice).flatMap((actor) => healthBeforeRunning(actor, dice, booking) ?? []);
      return best(healths, ({ value }) => value);
    },
    fallen: countFallen,
    powers: (runner, dice) => [leadOf(runner, dice) ?? []].flat().flatMap((actor) => powersOnSheet(actor, dice)),
    power: (runner, dice, id) =>
      cached(powers, `${runner.id} ${id}`, () => {
        const actor = leadOf(runner, dice);
        return (actor && powerOnSheet(actor, dice, id)) ?? null;
      }) ?? undefined,
    hasItems: (runner) => actorsOf(runner).some(({ items }) => items.size > 0),
    stopOf: (runner, dice) => cached(stops, runner.id, () => stopOf(runner, dice) ?? null) ?? undefined,
    isImmune: (runner, condition) => {
      const actors = actorsOf(runner);
      return actors.length > 0 && actors.every((actor) => currentAdapter()?.isImmune?.(actor, condition));
    },
  };
}
