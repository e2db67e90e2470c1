import { bySide, sum, type BySide } from "../../basics/fields";
import { metresOf } from "../../basics/units";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { linkedTokenOn, playersOf } from "../actors/documents";
import type { RunnerInput } from "../actors/runners";
import { spaceOf } from "../canvas/scene-scale";

// What a chase takes from the fight that it comes out of.

type Fight = Combat.Stored;

/** The active combat that has any of these runners in it. A linked actor may have another token on `scene`. */
export function combatOf(runners: Runner[], scene: Scene.Implementation): Fight | undefined {
  const tokens = new Set(runners.flatMap((runner) => [...tokensOf(runner), linkedTokenOn(scene, runner.actor)?.uuid]));
  return game.combats.find(
    ({ active, combatants }) => active && combatants.some(({ token }) => !!token && tokens.has(token.uuid)),
  );
}

function isHostile({ token }: Combatant.Implementation): boolean {
  return token?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
}

/** A player's token is often hostile only because nobody has changed it. */
function isWithPlayers({ token, actor }: Combatant.Implementation): boolean {
  return (!!actor && playersOf(actor).length > 0) || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

function inputFor({ token, actor, hidden }: Combatant.Implementation): RunnerInput {
  return token ? { token: token.uuid } : { actor: actor?.uuid, masked: hidden || undefined };
}

/** The players and their friends flee from the rest. Where that leaves a side empty, the hostile give chase. */
export function fightersIn({ combatants }: Fight): BySide<RunnerInput[]> {
  // A lair action or the like has neither a token nor an actor.
  const fighters = combatants.filter((one) => !one.isDefeated && !!(one.token ?? one.actor));
  const ways = [isWithPlayers, (one: Combatant.Implementation): boolean => !isHostile(one)];
  const flees = ways.find((way) => fighters.some(way) && !fighters.every(way)) ?? isWithPlayers;
  return bySide((side) => fighters.filter((one) => flees(one) === (side === "prey")).map(inputFor));
}

function spacesBetween(scene: Scene.Implementation, ...tokens: TokenDocument.Implementation[]): number {
  const { size, distance } = scene.grid;
  const centres = tokens.map(({ _source: { x, y }, width, height }) => ({
    x: x + (width * size) / 2,
    y: y + (height * size) / 2,
  }));
  // A large creature is as near as its nearest space.
  const bulk = sum(tokens.map(({ width, height }) => (Math.max(1, width, height) - 1) / 2));
  return Math.max(1, Math.round(scene.grid.measurePath(centres, {}).distance / distance - bulk));
}

/** In metres, from the nearest hunter to the nearest prey. Only a fight says that tokens stand where they really are. */
export function gapInFight(runners: Runner[], scene: Scene.Implementation | undefined): number | undefined {
  if (!scene || !combatOf(runners, scene)) return undefined;
  const { prey, hunters } = bySide((side) => {
    const uuids = runners.filter((runner) => runner.side === side).flatMap(tokensOf);
    return scene.tokens.filter(({ uuid }) => uuids.includes(uuid));
  });
  const gaps = prey.flatMap((one) => hunters.map((hunter) => spacesBetween(scene, one, hunter)));
  return gaps.length > 0 ? Math.min(...gaps) * metresOf(spaceOf(scene)) : undefined;
}
