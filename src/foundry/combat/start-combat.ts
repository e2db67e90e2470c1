import { named, phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { chaseOf } from "../../engine/log/timeline";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { atTheCatch, fateOf, gotAway } from "../../engine/story/fates";
import { actorOf, findToken, linkedTokenOn } from "../actors/documents";
import { notify, say } from "../i18n";
import { textFor } from "../storage/situation";
import { getChase } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { inOwnTurn } from "../transport/turns";
import { combatOf } from "./fighters";

// The fight that follows a catch.

type Token = TokenDocument.Implementation;

/** A linked actor may have been put on the scene since it joined the chase. */
function tokensFor({ scene }: StoredChase, runner: Runner, combat: Combat.Stored | undefined): Token[] {
  const isWithinReach = (token: Token): boolean =>
    token.parent === scene || !!combat?.combatants.some((one) => one.token === token);
  const own = tokensOf(runner)
    .flatMap((uuid) => findToken(uuid) ?? [])
    .filter(isWithinReach);
  const linked = own.length === 0 && linkedTokenOn(scene, actorOf(runner)?.uuid);
  return linked ? [linked] : own;
}

/** The one that the chase came out of, or that it has already begun, or that its runners have been put into since. */
function knownCombat({ id, prefs }: StoredChase, there: Runner[]): Combat.Stored | undefined {
  return game.combats.get(prefs.combat ?? id) ?? game.combats.get(id) ?? combatOf(there);
}

/** It has the chase's id, so that every GM finds it. */
async function newCombat({ id, scene }: StoredChase): Promise<Combat.Stored> {
  return (
    (await Combat.implementation.create({ _id: id, scene: scene.id }, { keepId: true })) ?? refuse("combat.notMade")
  );
}

/** Gives the runners of whom a token is missing. */
async function gather(stored: StoredChase): Promise<Runner[]> {
  const { procedure, timeline } = stored;
  const chase = chaseOf(timeline);
  const there = atTheCatch(procedure, chase);
  const known = knownCombat(stored, there);
  const found = there.map((runner) => ({ runner, tokens: tokensFor(stored, runner, known) }));
  if (found.every(({ tokens }) => tokens.length === 0)) return there;

  const combat = known ?? (await newCombat(stored));
  const isIn = (token: Token): boolean => combat.combatants.some((one) => one.token === token);
  const newcomers = found.flatMap(({ runner, tokens }) =>
    tokens
      .filter((token) => !isIn(token))
      .map(({ id, actorId, hidden }) => ({
        tokenId: id,
        sceneId: stored.scene.id,
        actorId,
        hidden: hidden || runner.masked === true,
      })),
  );
  const away = chase.runners.filter((runner) => gotAway(fateOf(procedure, chase, runner))).flatMap(tokensOf);
  const gone = combat.combatants
    .filter(({ token }) => !!token && away.includes(token.uuid))
    .flatMap(({ id }) => id ?? []);
  if (newcomers.length > 0) await combat.createEmbeddedDocuments("Combatant", newcomers);
  if (gone.length > 0) await combat.deleteEmbeddedDocuments("Combatant", gone);
  if (!combat.active) await combat.activate();
  ui.combat.activate();
  return found.filter(({ runner, tokens }) => tokens.length < (runner.size ?? 1)).map(({ runner }) => runner);
}

/** Initiative is left to the table, since each game rolls it in its own way. */
export async function startCombat(stored: StoredChase): Promise<void> {
  const missing = await inOwnTurn(() => gather(getChase(stored.id)));
  if (missing.length > 0) notify("warn", say(phrase("combat.noToken", { names: missing.map(named) }), textFor(stored)));
}
