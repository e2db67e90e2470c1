import { liveLookups } from "../../foundry/lookups";
import { resolveRunner, type RunnerInput } from "../../foundry/runners";
import { evenOut, kinOf, merge, type Balance } from "../../rules/clock/balance";
import type { Options } from "../../rules/commands";
import type { Dice } from "../../rules/dice/profile";
import { other, type Side } from "../../rules/fields";
import { LIMITS } from "../../rules/limits";
import { refuse } from "../../rules/refusal";
import { isNpc, type Lookups, type Runner, type Traits } from "../../rules/runner";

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
      (next) => next.runner.name === runner.name && lookups.hidden(next.runner) === lookups.hidden(runner),
    );
    return alike.length > 1 ? { ...row, runner: { ...runner, name: `${runner.name} ${alike.indexOf(row) + 1}` } } : row;
  });
}

/** Who is on each side. Evening the sides out is worked out afresh each time, so it never loses what the GM entered. */
export class Lineup {
  /** Runners that the GM has put together. Most are alone. */
  #groups: Runner[][] = [];
  /** The first runner of each row that the GM has given a number of actions, or a name. */
  readonly #fixed = new Set<string>();
  readonly #names = new Map<string, string>();

  /** Without a side, players' runners flee and the rest give chase, or join whichever side the players are not on. */
  async add(inputs: RunnerInput[], dice: Dice, side?: Side): Promise<void> {
    const present = (): Runner[] => this.#groups.flat();
    const fresh = (token: string | undefined): boolean => !token || !present().some((runner) => runner.token === token);
    if (present().length + inputs.filter(({ token }) => fresh(token)).length > LIMITS.runners)
      refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
    const resolved = await Promise.all(inputs.map((input) => resolveRunner(input, "prey", dice)));
    const lookups = liveLookups();
    const players = present().find((runner) => !isNpc(runner, lookups))?.side ?? "prey";
    for (const runner of resolved.filter(({ token }) => fresh(token)))
      this.#groups.push([{ ...runner, side: side ?? (isNpc(runner, lookups) ? other(players) : players) }]);
  }

  arrange(balance: Balance): { rows: Row[] } & Pick<Options, "asOne" | "fill"> {
    const byId = new Map(this.#groups.flat().map((runner) => [runner.id, runner]));
    const lookups = liveLookups();
    const real = (runner: Runner): Runner => byId.get(runner.id) ?? runner;
    // Merging keeps track of members' tokens, so ids stand in for those: a bare name has none.
    const standIns = this.#groups.flatMap(([lead, ...rest]) =>
      lead ? [{ ...lead, token: lead.id, size: rest.length + 1, members: rest.map(({ id }) => id) }] : [],
    );
    const evened = evenOut(standIns, balance, [...this.#fixed], {
      ...lookups,
      owners: (runner) => lookups.owners(real(runner)),
      hidden: (runner) => lookups.hidden(real(runner)),
    });
    const rows = evened.runners.map((standIn): Row => {
      const [lead, rest] = [real(standIn), (standIn.members ?? []).flatMap((id) => byId.get(id) ?? [])];
      const parts = [lead, ...rest];
      const name =
        this.#names.get(lead.id) ?? (rest.length > 0 ? [...new Set(parts.map(kinOf))].join(" & ") : lead.name);
      return { parts, runner: { ...(rest.length > 0 ? merge(lead, ...rest) : lead), name, actions: standIn.actions } };
    });
    return { ...evened, rows: numberNamesakes(rows, lookups) };
  }

  /** Puts new groups where a row's parts were. */
  #replace(parts: Runner[], groups: Runner[][]): void {
    const touched = (group: Runner[]): boolean => group.some(({ id }) => parts.some((part) => part.id === id));
    const at = this.#groups.findIndex(touched);
    this.#groups = this.#groups.filter((group) => !touched(group)).toSpliced(at, 0, ...groups);
  }

  swap(): void {
    this.#groups = this.#groups.map((group) => group.map((runner) => ({ ...runner, side: other(runner.side) })));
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

  edit({ runner: shown, parts }: Row, { name, actions, ...traits }: Traits): void {
    if (name !== shown.name) this.#names.set(shown.id, name);
    if (actions !== shown.actions) this.#fixed.add(shown.id);
    const edited = parts.map((part) => ({
      ...part,
      ...traits,
      actions: actions !== shown.actions && part.id === shown.id ? actions : part.actions,
    }));
    this.#replace(parts, [edited]);
  }

  join(rows: Row[]): void {
    const parts = rows.flatMap((row) => row.parts);
    this.#replace(parts, [parts]);
  }

  /** They are fixed as well, or evening out would merge them again. */
  part({ parts }: Row): void {
    for (const { id } of parts) this.#fixed.add(id);
    this.#names.delete(parts[0]?.id ?? "");
    this.#replace(
      parts,
      parts.map((part) => [part]),
    );
  }
}
