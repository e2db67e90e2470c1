import { named, phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { allSteps, chaseOf } from "../../engine/log/timeline";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { findRunner } from "../../engine/state/chase";
import { atTheCatch, fateOf, gotAway } from "../../engine/story/fates";
import { linkedTokenOn } from "../actors/documents";
import { notify, say, t } from "../i18n";
import { familyOf } from "../storage/family";
import { textFor } from "../storage/situation";
import { getChase, isAsleep } from "../storage/store";
import { setPrefs, type StoredChase } from "../storage/stored-chase";
import { inOwnTurn } from "../transport/turns";
import { combatOf } from "./fighters";

// The fight that follows a catch.

type Token = TokenDocument.Implementation;

interface Fighter {
  runner: Runner;
  token: Token;
}

/** A linked actor may have been put on the scene since it joined the chase. */
function tokensFor(runner: Runner, scene: Scene.Implementation): Token[] {
  const own = scene.tokens.filter(({ uuid }) => tokensOf(runner).includes(uuid));
  const linked = own.length === 0 && linkedTokenOn(scene, runner.actor);
  return linked ? [linked] : own;
}

/** The one that the chase came out of, or that it has already begun, or that its runners have been put into since. */
function knownCombat({ id, prefs, scene }: StoredChase, there: Runner[]): Combat.Stored | undefined {
  return game.combats.get(prefs.combat ?? id) ?? game.combats.get(id) ?? combatOf(there, scene);
}

/** It has the chase's id, so that every GM finds it. */
async function newCombat({ id, scene }: StoredChase): Promise<Combat.Stored> {
  return (
    (await Combat.implementation.create({ _id: id, scene: scene.id }, { keepId: true })) ?? refuse("combat.notMade")
  );
}

/** Undefined where neither its token nor the GM has said. A mask that has been taken off leaves no mark on its runner. */
function isHidden({ timeline }: StoredChase, { runner, token }: Fighter): boolean | undefined {
  const wasMasked = (): boolean => allSteps(timeline).some(({ after }) => findRunner(after, runner.id)?.masked);
  return token.hidden || (runner.masked ?? (wasMasked() ? false : undefined));
}

async function putIn(stored: StoredChase, combat: Combat.Stored, fighters: Fighter[]): Promise<void> {
  const kept = familyOf(stored).flatMap(({ prefs }) => prefs.initiatives ?? []);
  const newcomers = fighters
    .filter(({ token }) => !combat.combatants.some((one) => one.token === token))
    .map((fighter) => {
      const { id, uuid, parent, actorId } = fighter.token;
      const initiative = kept.findLast(({ token }) => token === uuid)?.initiative;
      return { tokenId: id, sceneId: parent?.id, actorId, hidden: isHidden(stored, fighter) ?? false, initiative };
    });
  const changes = combat.combatants.contents.flatMap(({ id, token, hidden: was }) => {
    const fighter = fighters.find((one) => one.token === token);
    const hidden = (fighter && isHidden(stored, fighter)) ?? was;
    return hidden === was ? [] : { _id: id, hidden };
  });
  if (changes.length > 0) await combat.updateEmbeddedDocuments("Combatant", changes);
  if (newcomers.length > 0) await combat.createEmbeddedDocuments("Combatant", newcomers);
}

function awayFrom({ procedure, timeline }: StoredChase): Runner[] {
  const chase = chaseOf(timeline);
  return chase.runners.filter((runner) => gotAway(fateOf(procedure, chase, runner)));
}

/** Those who got away leave, whichever half of a split they were in. */
async function takeOut(stored: StoredChase, combat: Combat.Stored): Promise<void> {
  const away = familyOf(stored)
    .filter((half) => !isAsleep(half))
    .flatMap(awayFrom)
    .flatMap(tokensOf);
  const gone = combat.combatants.contents.flatMap(({ id, token, initiative }) =>
    id && token && away.includes(token.uuid) ? { id, name: token.name, noted: { token: token.uuid, initiative } } : [],
  );
  if (gone.length === 0) return;
  await setPrefs(stored, { initiatives: [...(stored.prefs.initiatives ?? []), ...gone.map(({ noted }) => noted)] });
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    gone.map(({ id }) => id),
  );
  notify("info", t("combat.takenOut", { names: { all: [...new Set(gone.map(({ name }) => name))] } }));
}

async function gather(stored: StoredChase): Promise<Combat.Stored | undefined> {
  const there = atTheCatch(stored.procedure, chaseOf(stored.timeline));
  const known = knownCombat(stored, there);
  const scene = known?.scene ?? stored.scene;
  const fighters = there.flatMap((runner) => tokensFor(runner, scene).map((token) => ({ runner, token })));
  const names = there.filter((runner) => tokensFor(runner, scene).length < (runner.size ?? 1)).map(named);
  if (names.length > 0) notify("warn", say(phrase("combat.noToken", { names }), textFor(stored)));
  if (fighters.length === 0) return undefined;

  const combat = known ?? (await newCombat(stored));
  await putIn(stored, combat, fighters);
  await takeOut(stored, combat);
  return combat;
}

/** Initiative is left to the table, since each game rolls it in its own way. */
export async function startCombat({ id }: StoredChase): Promise<void> {
  const combat = await inOwnTurn(() => gather(getChase(id)));
  if (!combat) return;
  // Foundry only shows, and deactivates, the combats of the scene in view.
  if (canvas.ready && combat.scene?.isView === false) await combat.scene.view();
  if (!combat.active) await combat.activate();
  ui.combat.activate();
}
