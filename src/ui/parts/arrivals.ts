import { LIMITS } from "../../basics/limits";
import { phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { Dice } from "../../dice/profile";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { actorOf, findDocument, findToken, linkedTokenOn, playersOf } from "../../foundry/actors/documents";
import { resolveRunner, type RunnerInput } from "../../foundry/actors/runners";
import { isDown } from "../../foundry/actors/standing";
import { notify, say } from "../../foundry/i18n";
import { currentAdapter } from "../../systems/registry";

// Who really joins when the GM drops actors or selects tokens.

type Source = Pick<Runner, "token" | "actor" | "members">;

export interface Arrivals {
  /** What was given, beside the runner that is made of it. */
  fresh: { input: RunnerInput; runner: Runner }[];
  /** The names of those who are there already. */
  known: string[];
}

export function requireWithinLimit(runners: number): void {
  if (runners > LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
}

async function membersOf(input: RunnerInput): Promise<RunnerInput[]> {
  const found = findToken(input.token)?.actor ?? (await findDocument(input.actor));
  if (!(found instanceof Actor)) return [input];
  const members = await currentAdapter()?.members?.(found as Actor.Implementation);
  if (members?.length === 0) refuse("drop.emptyGroup", { name: found.name });
  return members?.map(({ uuid }) => ({ actor: uuid })) ?? [input];
}

/** A linked actor is its token on the scene, which can then follow the chase. */
function withToken(input: RunnerInput, scene: Scene.Stored | undefined): RunnerInput {
  const token = linkedTokenOn(scene, input.actor);
  return token ? { token: token.uuid, ...input } : input;
}

function baseActorsOf(source: Source): Actor.Implementation[] {
  const ofTokens = tokensOf(source).flatMap((token) => findToken(token)?.baseActor ?? []);
  return [actorOf({ actor: source.actor }) ?? [], ofTokens].flat();
}

/** There is only one of a hero, and of a linked actor that is dropped. Any other actor is a kind, such as a guard. */
function isDuplicate(newcomer: Source, present: Source[]): boolean {
  const token = findToken(newcomer.token);
  if (token && present.flatMap(tokensOf).includes(token.uuid)) return true;
  const [actor] = baseActorsOf(newcomer);
  if (!actor) return false;
  const isLinked = token ? token.actorLink && playersOf(actor).length > 0 : actor.prototypeToken.actorLink;
  const isUnique = isLinked || game.users.some(({ character, isGM }) => !isGM && character === actor);
  return isUnique && present.flatMap(baseActorsOf).includes(actor);
}

/** A party comes as its members. Nobody comes twice, and the GM is told of an NPC who is in no state to run. */
export async function arrivalsOf(
  inputs: RunnerInput[],
  present: Source[],
  dice: Dice,
  scene: Scene.Stored | undefined,
): Promise<Arrivals> {
  // Checked before any document is loaded, so that a whole compendium is refused at once.
  requireWithinLimit(inputs.length);
  const members = (await Promise.all(inputs.map(membersOf))).flat();
  requireWithinLimit(members.length);
  const each = members.map((input) => withToken(input, scene));
  const resolved = await Promise.all(
    each.map(async (input) => ({ input, runner: await resolveRunner(input, "prey", dice) })),
  );
  const arrivals: Arrivals = { fresh: [], known: [] };
  const down: string[] = [];
  for (const arrival of resolved) {
    const { runner } = arrival;
    if (isDuplicate(runner, [...present, ...arrivals.fresh.map((one) => one.runner)])) arrivals.known.push(runner.name);
    else if (!runner.snapshot?.owners.length && isDown(runner, dice)) down.push(runner.name);
    else arrivals.fresh.push(arrival);
  }
  if (down.length > 0) notify("info", say(phrase("drop.down", { names: down })));
  return arrivals;
}

/** For a gesture that was meant to add someone. */
export function requireNewcomer({ fresh, known }: Arrivals): void {
  if (fresh.length === 0 && known.length > 0) refuse("drop.alreadyThere", { names: [...new Set(known)] });
}
