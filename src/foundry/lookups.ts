import * as v from "valibot";
import { Check, profileOf, type CustomProfile, type Dice } from "../rules/dice/profile";
import { reasonOf } from "../rules/refusal";
import type { Lookups, Runner, Sheet } from "../rules/runner";
import { adapterFor, currentAdapter } from "../systems/registry";
import { readCheck } from "./formulas";
import { healthOf } from "./health";

type Source = Pick<Runner, "token" | "actor">;

export function findToken(uuid: string | undefined): TokenDocument.Implementation | undefined {
  const [, scene = "", token = ""] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(uuid ?? "") ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}

/** A token's own actor comes first, because unlinked tokens share their base actor's id. */
export function actorOf({ token, actor }: Source): Actor.Implementation | undefined {
  return (
    findToken(token)?.actor ?? (actor?.startsWith("Actor.") ? game.actors.get(actor.slice("Actor.".length)) : undefined)
  );
}

export function playersOf(actor: Actor.Implementation): string[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
}

export function isSecret(token: TokenDocument.Implementation): boolean {
  return token.hidden || token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
}

function unreadable({ id, label, uses }: Omit<Check, "bonus">, missing = id): Check {
  return { id, label, uses, bonus: 0, missing };
}

function customChecks({ checks }: CustomProfile, data: object): Check[] {
  return checks.map((check) => {
    try {
      return readCheck(check, data);
    } catch (error) {
      const path = reasonOf(error).data?.path;
      return unreadable({ ...check, uses: [check.use] }, typeof path === "string" ? path : check.formula);
    }
  });
}

/** Without an actor, a custom profile's checks still work where they need no path. */
export function sheetOf(actor: Actor.Implementation | undefined, dice: Pick<Dice, "profile">): Sheet {
  const { checks = [], perceptive, swims, flies } = (actor && currentAdapter()?.read(actor)) ?? {};
  const profile = profileOf(dice).id;
  const traits = { profile, perceptive, swims, flies };
  // An adapter that reads a path its system has dropped gives NaN, which must not pass for a number.
  const sound = (check: Check): Check => (v.safeParse(Check, check).success ? check : unreadable(check));
  if (typeof dice.profile !== "string")
    return { ...traits, checks: customChecks(dice.profile, actor?.getRollData() ?? {}) };
  return { ...traits, checks: adapterFor(profile) ? checks.map(sound) : [] };
}

function once<Key, Value>(known: Map<Key, Value>, key: Key, read: () => Value): Value {
  const value = known.get(key) ?? read();
  known.set(key, value);
  return value;
}

/** The world as it is now. It remembers the sheets that it reads, so make a new one for each command or repaint. */
export function liveLookups(chaseId = ""): Lookups {
  const owners = new Map<Runner, string[]>();
  const sheets = new Map<string, Sheet>();
  return {
    owners: (runner) =>
      once(owners, runner, () => {
        const actor = actorOf(runner);
        const users = [...runner.owners, ...(actor ? playersOf(actor) : (runner.snapshot?.owners ?? []))];
        return users.filter((id) => game.users.get(id)?.isGM === false);
      }),
    hidden: (runner) => {
      const token = findToken(runner.token);
      return token ? isSecret(token) : (runner.snapshot?.hidden ?? false);
    },
    sheet: (runner, dice) =>
      once(sheets, `${profileOf(dice).id} ${runner.id}`, () => {
        const actor = actorOf(runner);
        const kept = runner.snapshot?.sheet;
        return !actor && kept?.profile === profileOf(dice).id ? kept : sheetOf(actor, dice);
      }),
    health: (runner, dice) => {
      const actor = actorOf(runner);
      return actor && healthOf(actor, dice, { chase: chaseId, runner: runner.id });
    },
  };
}
