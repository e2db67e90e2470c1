import { filledIn, other, SIDES, type Side } from "../../basics/fields";
import type { CustomProfile } from "../../dice/profile";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { Terrain } from "../../engine/obstacles/terrain";
import type { Procedure } from "../../engine/rules/procedure";
import { playersSide, type Runner } from "../../engine/runners/runner";
import { liveLookups } from "../../foundry/actors/lookups";
import { partyOn } from "../../foundry/actors/party";
import type { RunnerInput } from "../../foundry/actors/runners";
import { fightersIn } from "../../foundry/combat/fighters";
import { asTyped, notify, saySentences } from "../../foundry/i18n";
import { procedureNamed, usualProcedure } from "../../foundry/procedures";
import { homeScene } from "../../foundry/storage/home-scene";
import { lastSetup, rememberSetup } from "../../foundry/storage/last-setup";
import type { Party, Preparation, Prepared } from "../../foundry/storage/prepared";
import { defaultProfile, findProfile, getProfile } from "../../foundry/storage/profiles";
import { restorePrepared } from "../../foundry/storage/restore-prepared";
import { resolveRoute, type ResolvedRoute } from "../../foundry/tables/routes";
import { typicalOf } from "../../foundry/tables/row-rules";
import { resolveTerrain, USUAL_TERRAIN } from "../../foundry/tables/terrains";
import { levelledFor, type StartInput } from "../../foundry/transport/start";
import type { Arrivals } from "../parts/arrivals";
import { ticked, type Entered } from "../parts/form";
import { Lineup, type Row } from "./lineup";
import { proceduresOffered, setupOf, type FieldValues, type SetupChoices } from "./procedure-setup";

/** The choices that others depend on. */
export interface Arranged extends SetupChoices {
  procedure: Procedure;
  rows: Row[];
}

/** What the set-up's fields must hold to give this input again, but for those that are worked out anew. */
function entriesFor({ input, workedOut = [], length }: Preparation): Entered {
  const { profile, shift, name } = input;
  const procedure = procedureNamed(input.rules);
  const entries: FieldValues = {
    rules: procedure.id,
    profile,
    shift,
    name,
    typed: ticked(input.dice === "typed"),
    veiled: ticked(input.veiled),
    preview: ticked(input.preview),
    autoplay: ticked(input.autoplay),
    secretDifficulties: ticked(input.secretDifficulties),
    ...setupOf(procedure).fieldValuesFor(input),
    ...(length && { length }),
  };
  return new Map(
    Object.entries(entries).flatMap(([field, value]) =>
      value === undefined || workedOut.includes(field)
        ? []
        : [[field, typeof value === "number" ? asTyped(value) : String(value)]],
    ),
  );
}

/** A chase that the GM is building. */
export class SetupDraft {
  lineup = new Lineup();
  /** The saved set-up that is being changed. */
  saved: Pick<Prepared, "id" | "name"> | undefined;
  isUnfolded = false;
  route: (ResolvedRoute & { uuid: string }) | undefined;
  #typical: Obstacle[] = [];
  #problem: string | undefined;
  readonly #choosing = new foundry.utils.Semaphore(1);
  /** The hunter that came with the route, and goes with it. */
  #routesHunter: Runner | undefined;
  /** The kind of chase that a route brought, which the next route may change. */
  #routesKind: string | undefined;

  constructor(
    readonly entered: Entered,
    public terrain: Terrain,
    readonly repaint: () => void,
  ) {}

  arrange(): Arranged {
    const { entered, terrain, repaint } = this;
    const last = lastSetup();
    const chosen = (name: string): string | undefined => entered.get(name) ?? last[name];
    const offered = proceduresOffered();
    const procedure = offered.find(({ id }) => id === chosen("rules")) ?? offered[0] ?? usualProcedure();
    const typed = !!chosen("typed");
    // Each kind of chase remembers its own dice. Real dice are the same game's.
    const profile =
      findProfile(entered.get("profile") ?? last[procedure.id]) ?? getProfile(defaultProfile(procedure, false));
    const { balancer, balancedTraits } = setupOf(procedure);
    const rows = this.lineup.arrange(balancer?.(chosen), balancedTraits);
    const runners = rows.map(({ runner }) => runner);
    const { shift, grading } = levelledFor(profile, runners);
    const obstacles = { terrain, route: this.route?.places ?? [], typical: this.#typical };
    return {
      procedure,
      rows,
      runners,
      dice: { profile, typed, shift },
      grading,
      ...obstacles,
      chosen,
      lookups: liveLookups(),
      repaint,
    };
  }

  /** A new problem with a field under More unfolds it. It stays so while that is corrected, and can be folded again. */
  noteProblem(problem: string | undefined): void {
    if (problem && problem !== this.#problem) this.isUnfolded = true;
    this.#problem = problem;
  }

  async add(runners: RunnerInput[], side?: Side): Promise<Arrivals> {
    return await this.lineup.add(runners, this.arrange().dice, side);
  }

  async addParty(side: Side, { seats = [], aboard }: Partial<Party> = {}): Promise<void> {
    this.lineup.party = side;
    const heroes = (await this.add(partyOn(homeScene()), side)).fresh.map(({ runner }) => runner);
    const seated = seats.flatMap(({ actor, onto }) =>
      heroes.filter((hero) => hero.actor === actor).map(({ id }) => ({ runner: id, onto })),
    );
    const others = heroes.filter(({ id }) => !seated.some(({ runner }) => runner === id));
    const boardings = [...seated, ...(aboard ? others.map(({ id }) => ({ runner: id, onto: aboard })) : [])];
    for (const boarding of boardings) this.lineup.board(this.arrange().rows, boarding);
  }

  async addFighters(combat: Combat.Stored): Promise<void> {
    const fighters = fightersIn(combat);
    // The players may be in the line-up already, and the sides swapped.
    const { runners, lookups } = this.arrange();
    const isSwapped = playersSide(runners, lookups) === "hunters";
    for (const side of SIDES) await this.add(fighters[side], isSwapped ? other(side) : side);
  }

  /** Reads the tables anew, as after an edit, or for other dice. */
  readTables = async (): Promise<void> => {
    const { terrain, route } = this;
    const { dice } = this.arrange();
    const typical = await typicalOf(terrain, dice);
    // Start names whatever is wrong with a route that has changed.
    const reread = route && (await resolveRoute(route.uuid, dice).catch(() => undefined));
    if (this.terrain === terrain) this.#typical = typical;
    if (route && reread && this.route === route) this.route = { ...reread, uuid: route.uuid };
    this.repaint();
  };

  /** A profile that has just been saved is the one to play with. */
  async useProfile(saved: CustomProfile | undefined): Promise<void> {
    if (saved) this.entered.set("profile", saved.id);
    await this.readTables();
  }

  useTerrain = async (terrain: Terrain): Promise<void> => {
    this.terrain = terrain;
    this.entered.delete("terrain");
    await this.readTables();
  };

  /** One at a time, so that a quick second choice takes away what the first brought. */
  useRoute = (uuid: string | undefined, isEdited = false): Promise<void> =>
    this.#choosing.add(() => this.#takeRoute(uuid, isEdited));

  /** A route brings along its terrain and, where the GM has chosen none, its hunter and its kind of chase. */
  async #takeRoute(uuid: string | undefined, isEdited: boolean): Promise<void> {
    try {
      const route = uuid ? { ...(await resolveRoute(uuid, this.arrange().dice)), uuid } : undefined;
      this.#useKind(route?.rules, isEdited && (uuid !== this.route?.uuid || route?.rules !== this.route?.rules));
      this.route = route;
      await this.#useHunter(route?.hunter);
      await this.useTerrain(route?.terrain ?? this.terrain);
    } finally {
      this.entered.delete("route");
      this.repaint();
    }
  }

  /** One that has just been chosen in the editor is the GM's choice too. */
  #useKind(rules: string | undefined, isChosen: boolean): void {
    const shown = this.entered.get("rules");
    if (!rules || rules === shown || (shown !== undefined && shown !== this.#routesKind && !isChosen)) return;
    this.entered.set("rules", (this.#routesKind = rules));
    // Kinds of chase measure it in different things.
    this.entered.delete("escape");
  }

  async #useHunter(name: string | undefined): Promise<void> {
    const old = this.arrange().rows.find(({ runner }) => runner.id === this.#routesHunter?.id);
    if (old) this.lineup.remove(old);
    const hasHunters = this.arrange().runners.some(({ side }) => side === "hunters");
    this.#routesHunter = name && !hasHunters ? (await this.add([{ name }], "hunters")).fresh[0]?.runner : undefined;
  }

  /** Gives the saved input as it is now. The GM is told of everything that it has lost since. */
  async load(saved: Prepared): Promise<StartInput> {
    const { input, losses } = await restorePrepared(saved);
    if (losses.length > 0) notify("warn", saySentences(losses));
    const loaded = new SetupDraft(
      entriesFor({ ...saved, input }),
      await resolveTerrain(input.terrain ?? USUAL_TERRAIN),
      this.repaint,
    );
    const { dice } = loaded.arrange();
    const { party } = saved;
    for (const side of SIDES)
      for (const runner of input[side])
        await loaded.lineup.restore(runner, side, dice, party?.fixed.includes(runner.id ?? "") ?? true);
    if (party) await loaded.addParty(party.side, party);
    const uuid = input.route;
    this.route = typeof uuid === "string" ? { ...(await resolveRoute(uuid, dice)), uuid } : undefined;
    [this.lineup, this.saved, this.terrain] = [loaded.lineup, saved, loaded.terrain];
    this.entered.clear();
    for (const [name, text] of loaded.entered) this.entered.set(name, text);
    await this.readTables();
    return input;
  }

  /** What the GM has not chosen is not remembered, so that it goes on following the defaults. */
  async remember(procedure: Procedure): Promise<void> {
    const { entered, terrain } = this;
    const own = ["typed", ...(setupOf(procedure).remembered ?? [])].map((name) => [name, entered.get(name)] as const);
    const chosen = {
      ...Object.fromEntries(own),
      rules: procedure.id,
      terrain: terrain.uuid,
      [procedure.id]: entered.get("profile"),
    };
    await rememberSetup(filledIn(chosen));
  }
}
