import { bySide, filledIn, other, type BySide, type Side } from "../../basics/fields";
import { refuse } from "../../basics/refusal";
import type { Dice } from "../../dice/profile";
import type { Boarding } from "../../engine/commands/crews";
import { checkSides } from "../../engine/rules/setup";
import { crewOf, inCrews, isDriver, seatingAfter } from "../../engine/runners/crews";
import { groupName, kinOf, merge } from "../../engine/runners/groups";
import { isMasked, isNpc, type Lookups, type Runner, type Traits } from "../../engine/runners/runner";
import { liveLookups } from "../../foundry/actors/lookups";
import { resolveRunner, withChangedNumbers, type RunnerInput } from "../../foundry/actors/runners";
import { homeScene } from "../../foundry/storage/home-scene";
import { arrivalsOf, requireWithinLimit, type Arrivals } from "../parts/arrivals";
import type { Balancer } from "./procedure-setup";

/** One line of the set-up: a runner, and those it is made of. */
export interface Row {
  runner: Runner;
  parts: Runner[];
}

/** Three runners called Guard cannot be told apart on a card. Hidden ones count separately, so no number gives them away. */
function numberNamesakes(rows: Row[], lookups: Lookups): Row[] {
  return rows.map((row) => {
    const { runner } = row;
    const alike = rows.filter(
      (next) => next.runner.name === runner.name && isMasked(next.runner, lookups) === isMasked(runner, lookups),
    );
    return alike.length > 1 ? { ...row, runner: { ...runner, name: `${runner.name} ${alike.indexOf(row) + 1}` } } : row;
  });
}

/** Nobody stays aboard a runner who has been removed, merged or moved to the other side. */
function withValidCrews(rows: Row[]): Row[] {
  const isThere = ({ aboard, side }: Runner): boolean =>
    rows.some(({ runner }) => runner.id === aboard && runner.side === side);
  return rows.map((row) =>
    !row.runner.aboard || isThere(row.runner) ? row : { ...row, runner: { ...row.runner, aboard: undefined } },
  );
}

/** Who is on each side. The sides are balanced afresh each time, so balancing never loses what the GM entered. */
export class Lineup {
  /** Runners that the GM has put together. Most are alone. */
  #groups: Runner[][] = [];
  /** The first runner of each row that the GM has given a trait that balancing would change, or a name. */
  readonly #fixed = new Set<string>();
  readonly #names = new Map<string, string>();
  /** The side of "the party", if the players' runners only stand in for whoever will be there. */
  party: Side | undefined;

  get fixed(): string[] {
    return [...this.#fixed];
  }

  /** Without a side, players' runners flee and the rest give chase, or join whichever side the players are not on. */
  async add(inputs: RunnerInput[], dice: Dice, side?: Side): Promise<Arrivals> {
    const before = this.#groups.flat();
    const arrivals = await arrivalsOf(inputs, before, dice, homeScene());
    const present = this.#groups.flat();
    // Another drop landed meanwhile, and may have brought the same runners.
    if (present.length !== before.length) return await this.add(inputs, dice, side);
    requireWithinLimit(present.length + arrivals.fresh.length);
    const lookups = liveLookups();
    const players = present.find((runner) => !isNpc(runner, lookups))?.side ?? this.party ?? "prey";
    for (const { runner } of arrivals.fresh)
      this.#groups.push([{ ...runner, side: side ?? (isNpc(runner, lookups) ? other(players) : players) }]);
    return arrivals;
  }

  arrange(balance: Balancer = (runners) => runners, balancedTraits: string[] = []): Row[] {
    const lookups = liveLookups();
    const byId = new Map(this.#groups.flat().map((runner) => [runner.id, { ...runner, ...lookups.looks(runner) }]));
    const real = (runner: Runner): Runner => byId.get(runner.id) ?? runner;
    // Merging keeps track of members' tokens, so ids stand in for those: a bare name has none.
    const standIns = this.#groups.flatMap(([lead, ...rest]) =>
      lead ? [{ ...real(lead), token: lead.id, size: rest.length + 1, members: rest.map(({ id }) => id) }] : [],
    );
    const balanced = balance(standIns, this.fixed, {
      ...lookups,
      owners: (runner) => lookups.owners(real(runner)),
      hidden: (runner) => [runner.id, ...(runner.members ?? [])].some((id) => lookups.hidden(byId.get(id) ?? runner)),
    });
    const rows = balanced.map((standIn): Row => {
      const [lead, rest] = [real(standIn), (standIn.members ?? []).flatMap((id) => byId.get(id) ?? [])];
      const parts = [lead, ...rest];
      const typed = this.#names.get(lead.id);
      // Only the first of a group can be found again without a token.
      const followed = parts.filter((part) => part.token ?? (part === lead && part.actor));
      const tokenless = parts.filter((part) => !followed.includes(part)).map(({ name }) => name);
      const nameFollows = !typed && followed.length > 0 && followed.every((part) => part.nameFollows);
      const name = typed ?? groupName(followed, tokenless);
      const whole = rest.length > 0 ? { ...merge(lead, ...rest), ...(tokenless.length > 0 && { tokenless }) } : lead;
      return {
        parts,
        runner: { ...whole, name, nameFollows, ...filledIn(standIn, (trait) => balancedTraits.includes(trait)) },
      };
    });
    const byRow = new Map(numberNamesakes(withValidCrews(rows), lookups).map((row) => [row.runner.id, row]));
    const runners = [...byRow.values()].map(({ runner }) => runner);
    const seats = runners.map((runner) => ({
      id: runner.id,
      aboard: isDriver(runners, runner) ? null : crewOf(runners, runner).driver.id,
    }));
    return inCrews(seats).flatMap((crew) => crew.flatMap(({ id }) => byRow.get(id) ?? []));
  }

  /** Puts new groups where a row's parts were. */
  #replace(parts: Runner[], groups: Runner[][]): void {
    const touched = (group: Runner[]): boolean => group.some(({ id }) => parts.some((part) => part.id === id));
    const at = this.#groups.findIndex(touched);
    this.#groups = this.#groups.filter((group) => !touched(group)).toSpliced(at, 0, ...groups);
  }

  swap(): void {
    this.party &&= other(this.party);
    this.#groups = this.#groups.map((group) => group.map((runner) => ({ ...runner, side: other(runner.side) })));
  }

  /** `rows` are all of them. Those of a crew are kept as they stand, so that balancing cannot take one apart. */
  board(rows: Row[], { runner: id, onto, drives, conveyance }: Boarding): void {
    const runners = rows.map(({ runner }) => (runner.id === onto && conveyance ? { ...runner, conveyance } : runner));
    const [boarder, carrier] = [id, onto].map((wanted) => runners.find((runner) => runner.id === wanted));
    const seats = new Map(boarder ? seatingAfter(runners, boarder, carrier, drives) : []);
    for (const { runner, parts } of rows.filter((row) => seats.has(row.runner.id))) {
      const changed = {
        aboard: seats.get(runner.id) ?? undefined,
        ...(runner.id === onto && conveyance && { conveyance }),
      };
      this.#replace(parts, [parts.map((part) => (part.id === runner.id ? { ...part, ...changed } : part))]);
    }
  }

  move({ parts }: Row): void {
    const moving = ({ id }: Runner): boolean => parts.some((part) => part.id === id);
    this.#groups = this.#groups.map((group) =>
      group.map((runner) => (moving(runner) ? { ...runner, side: other(runner.side) } : runner)),
    );
  }

  remove({ parts }: Row): void {
    this.#replace(parts, []);
  }

  /** A row shows the numbers and skills of its first runner, so a change to those is only for those of its kind. Gives them. */
  edit(
    { runner: shown, parts }: Row,
    { name, numbers, skills, ...traits }: Partial<Traits>,
    balancedTraits: string[] = [],
  ): Runner[] {
    if (name !== undefined) this.#names.set(shown.id, name);
    if (balancedTraits.some((trait) => trait in filledIn(traits))) this.#fixed.add(shown.id);
    const alike = parts.filter((part) => kinOf(part) === kinOf(parts[0] ?? part));
    const edited = parts.map((part) => ({
      ...part,
      ...filledIn(traits, (trait) => part.id === shown.id || !balancedTraits.includes(trait)),
      ...(alike.includes(part) && {
        numbers: withChangedNumbers(part.numbers, shown.numbers, numbers ?? shown.numbers),
        skills: skills ?? part.skills,
      }),
    }));
    this.#replace(parts, [edited]);
    return alike;
  }

  /** Takes a row just as it was saved, with its name and its traits. */
  async restore(
    { members = [], size = 1, name, nameFollows, tokenless = [], ...input }: RunnerInput,
    side: Side,
    dice: Dice,
    isFixed: boolean,
  ): Promise<void> {
    const names = [...tokenless];
    const hasDocument = input.token ?? input.actor;
    const lead = { ...input, name: hasDocument ? (nameFollows ? undefined : name) : (names.shift() ?? name) };
    const length = Math.max(0, size - 1 - members.length);
    const nameless = Array.from({ length }, (_, place) => ({ name: names[place] ?? name }));
    const resolve = (part: RunnerInput): Promise<Runner> => resolveRunner(part, side, dice);
    const rest = [...members.map((token) => ({ token })), ...nameless];
    const group = await Promise.all([resolve(lead), ...rest.map(resolve)]);
    const [{ id }] = group;
    this.#groups.push(group);
    if (isFixed) this.#fixed.add(id);
    if (!nameFollows && name !== undefined && group.length > 1) this.#names.set(id, name);
  }

  join(rows: Row[]): void {
    const parts = rows.flatMap((row) => row.parts);
    this.#replace(parts, [parts]);
  }

  /** They are fixed as well, or balancing would merge them again. */
  split({ runner, parts }: Row): void {
    for (const { id } of parts) this.#fixed.add(id);
    this.#names.delete(runner.id);
    const singles = parts.map((part) => [part]);
    this.#replace(parts, singles);
  }
}

/** The sides as `api.start` takes them. It throws a Refusal for sides that cannot start, though that of a `party` may be empty. */
export function startingSides(runners: Runner[], party?: Side): BySide<RunnerInput[]> {
  if (!homeScene()) refuse("refusal.noScene");
  checkSides(party ? [...runners, { side: party }] : runners);
  return bySide((wanted) =>
    runners.filter(({ side }) => side === wanted).map(({ side: _side, snapshot: _snapshot, ...runner }) => runner),
  );
}
