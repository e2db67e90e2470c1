import * as v from "valibot";
import { bySide, SIDES } from "../../basics/fields";
import { refuse } from "../../basics/refusal";
import { groupName, kinOf } from "../../engine/runners/groups";
import { Runner, tokensOf } from "../../engine/runners/runner";
import { appearanceOf } from "../actors/appearance";
import { findToken } from "../actors/documents";
import type { RunnerInput } from "../actors/runners";
import { TOKEN_FIELDS } from "../actors/world-watch";
import { isRecord } from "../module";
import type { StartInput } from "../transport/start";
import { StoredList } from "./stored-list";

// Set-ups that are saved for later. In one, `masked` says that a token was hidden when it was last seen.

const { side: _side, snapshot: _snapshot, ...savedFields } = Runner.entries;
/** They also have procedures' own traits. */
const SavedSide = v.array(v.partial(v.looseObject(savedFields)));

/** Stands for the players' tokens on the scene. */
const Party = v.object({
  side: v.picklist(SIDES),
  /** Who was aboard which other runner, a driver first. Anyone else goes `aboard` the one that carried them all. */
  seats: v.array(v.object({ actor: v.string(), onto: v.string() })),
  aboard: v.optional(v.string()),
  /** The other runners that balancing must leave alone. */
  fixed: v.array(v.string()),
});
export type Party = v.InferOutput<typeof Party>;

const Prepared = v.object({
  id: v.string(),
  /** The GM's own label, which players never see. */
  name: v.string(),
  /** What `api.start` is to be given, which checks the rest of it then. */
  input: v.looseObject({ terrain: v.string(), prey: SavedSide, hunters: SavedSide }),
  /** The fields that the GM left alone, and the `length` that they follow. Without them, all its numbers are kept. */
  workedOut: v.optional(v.array(v.string())),
  length: v.optional(v.string()),
  party: v.optional(Party),
});
export interface Prepared extends Omit<v.InferOutput<typeof Prepared>, "input"> {
  input: StartInput;
}

/** A set-up, before it has a label. */
export type Preparation = Omit<Prepared, "id" | "name">;

/** Format 1 also made the GM's label the chase's title, which players see. */
function withoutLabelAsTitle({ input, ...saved }: Record<string, unknown>): Record<string, unknown> {
  return { ...saved, input: isRecord(input) && input.name === saved.name ? { ...input, name: undefined } : input };
}

export const prepared = new StoredList<Prepared>("prepared", Prepared, [withoutLabelAsTitle]);

export function getPrepared(id: string): Prepared {
  return prepared.all().find((saved) => saved.id === id) ?? refuse("prepared.gone");
}

export function withRunners(input: StartInput, change: (runner: RunnerInput) => RunnerInput): StartInput {
  return { ...input, ...bySide((side) => input[side].map(change)) };
}

/** Its name may tell of a token that was hidden: one that is gone, or one renamed before typed names were told apart. */
export function mayNameTheHidden(runner: RunnerInput): boolean {
  return runner.nameFollows === undefined || (!runner.nameFollows && !tokensOf(runner).every(findToken));
}

/** The runner as its tokens now are. Whatever it has from a token that is gone stays as it is. */
export function asNowSeen(runner: RunnerInput): RunnerInput {
  const tokens = tokensOf(runner).flatMap((uuid) => findToken(uuid) ?? []);
  const seen = tokens.map((token) => appearanceOf(token, token.actor ?? undefined));
  const [first] = seen;
  if (!first) return runner;
  const name = groupName(seen, runner.tokenless);
  const isSame = [runner.name, kinOf({ name: runner.name ?? "" })].includes(name);
  const nameFollows = runner.nameFollows ?? (isSame || undefined);
  const imgFollows = runner.imgFollows ?? true;
  const staysMasked = runner.masked === true && mayNameTheHidden({ ...runner, nameFollows });
  return {
    ...runner,
    name: nameFollows && !isSame ? name : runner.name,
    img: imgFollows ? first.img : runner.img,
    nameFollows,
    imgFollows,
    masked: seen.some(({ hidden }) => hidden) || staysMasked || null,
    actor: tokens[0]?.baseActor?.uuid ?? runner.actor,
  };
}

/** A token can be deleted before its chase starts, so the GM who changes one notes it in every set-up that has it. */
export function watchPrepared(): void {
  Hooks.on("updateToken", ({ uuid }, changed, _options, userId) => {
    if (userId !== game.user.id || !game.user.isGM || !TOKEN_FIELDS.some((field) => field in changed)) return;
    const isTheirs = (runner: RunnerInput): boolean => tokensOf(runner).includes(uuid);
    const touched = prepared.all().filter(({ input }) => SIDES.some((side) => input[side].some(isTheirs)));
    void prepared.replace(touched.map((saved) => ({ ...saved, input: withRunners(saved.input, asNowSeen) })));
  });
}
