import { t, unitOf } from "../../foundry/i18n";
import { liveLookups } from "../../foundry/lookups";
import { getPrepared, prepared, type Prepared } from "../../foundry/prepared";
import { profileChoices } from "../../foundry/profiles";
import { rememberNumbers, type RunnerInput } from "../../foundry/runners";
import { homeScene, startChase } from "../../foundry/start";
import { resolveTerrain } from "../../foundry/terrains";
import { BALANCES } from "../../rules/clock/balance";
import { checksOf } from "../../rules/dice/sheet";
import { LENGTHS } from "../../rules/distance/pacing";
import { modeOf } from "../../rules/distance/travel";
import { SIDES, type Side } from "../../rules/fields";
import { kinOf } from "../../rules/names";
import { refuse } from "../../rules/refusal";
import { isMasked, isNpc } from "../../rules/runner";
import { CLOCK_DICE } from "../../rules/setup";
import type { Terrain } from "../../rules/terrain";
import { readNumber } from "../../rules/typed-number";
import { archiveContents } from "../archive";
import { requireNewcomer, type Arrivals } from "../arrivals";
import { attempt } from "../complaint";
import { readDrop, selectedTokens } from "../drops";
import { confirmDeletion } from "../panel";
import { ProfileEditor } from "../profile-editor";
import { editRunner } from "../prompts/runner";
import { terrainContents } from "../prompts/terrain";
import type { Action, Root } from "../helpers/register";
import { answerScale, scaleQuestion } from "../scale-question";
import { ChaseWindow, openBeside, type Contents } from "../window";
import { choicesOf, inputOf, lastSetup, pacingOf, remember, type Choices } from "./choices";
import { Lineup, type Row } from "./lineup";
import { entriesFor, inputFrom, prepare } from "./prepared";

const WINDOW_ID = "chase-tracker-setup";
/** Choosing the first of these again brings back the usual values of the rest. */
const DEPENDENT_FIELDS: Record<string, string[]> = {
  die: ["clock"],
  length: ["gap", "escape", "outlast", "dragAt"],
  rules: ["profile"],
};

function describeRows(choices: Choices): object[] {
  const { rows, dice } = choices;
  const lookups = liveLookups();
  const kindOf = ({ runner }: Row): string =>
    [runner.side, kinOf(runner), isMasked(runner, lookups), isNpc(runner, lookups) || runner.id].join();
  const kinds = rows.map(kindOf);
  return rows.map((row, place) => {
    const { runner } = row;
    const kin = rows.filter((_, other) => kinds[other] === kinds[place]);
    const lacking = checksOf(runner, dice, lookups).filter(({ missing }) => missing && !dice.typed);
    return {
      ...runner,
      row,
      kind: kinOf(runner),
      kin: kin.length > 1 && kin[0] === row && kin,
      lacking,
      masked: isMasked(runner, lookups),
      mode: modeOf(choices, runner, lookups),
    };
  });
}

/** The window in which the GM builds a chase. It opens ready to start. */
export class ChaseSetup extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "CHASE_TRACKER.setup.title" },
    position: { top: 24 },
  };
  protected override readonly template = "setup";

  #lineup = new Lineup();
  /** The label of the saved set-up that is being changed. */
  #label: string | undefined;
  #unfolded = false;

  constructor(
    private terrain: Terrain,
    readonly openChase: (id: string) => unknown,
  ) {
    super();
  }

  /** Adds the selected tokens, to the set-up that is open or to a new one. */
  static async show(openChase: (id: string) => unknown): Promise<void> {
    const terrain = await resolveTerrain(lastSetup().terrain ?? "urban").catch(() => resolveTerrain("urban"));
    const open = foundry.applications.instances.get(WINDOW_ID);
    const setup = open instanceof ChaseSetup ? open : new ChaseSetup(terrain, openChase);
    await setup.#add(selectedTokens()).catch(setup.failed);
    await setup.render({ force: true });
    setup.takeFocus();
  }

  async #add(runners: RunnerInput[], side?: Side): Promise<Arrivals> {
    return await this.#lineup.add(runners, choicesOf(this.entered, this.#lineup, this.terrain).dice, side);
  }

  async #load(saved: Prepared): Promise<void> {
    const input = await inputFrom(saved);
    const [lineup, entered] = [new Lineup(), new Map(entriesFor(input))];
    const terrain = await resolveTerrain(input.terrain);
    const { dice } = choicesOf(entered, lineup, terrain);
    for (const side of SIDES) for (const runner of input[side]) await lineup.restore(runner, side, dice);
    [this.#lineup, this.#label, this.terrain] = [lineup, saved.name, terrain];
    this.entered.clear();
    for (const [name, text] of entered) this.entered.set(name, text);
  }

  #useTerrain = (terrain: Terrain): void => {
    this.terrain = terrain;
    this.entered.delete("terrain");
    this.repaint();
  };

  /** Lengths that were typed or loaded keep their size in the new unit. */
  async #rescale(answer: string): Promise<void> {
    const before = unitOf(homeScene());
    await answerScale(homeScene(), answer).finally(() => this.entered.delete("space"));
    const factor = unitOf(homeScene()).perMetre / before.perMetre;
    for (const name of ["gap", "escape"]) {
      const { value } = attempt(() => readNumber(this.entered.get(name) ?? "", name));
      if (value) this.entered.set(name, String(Math.round(value * factor * 10) / 10));
    }
    this.repaint();
  }

  #lineupActions(choices: Choices): Record<string, Action> {
    const lineup = this.#lineup;
    return {
      swap: () => lineup.swap(),
      move: (row: Row) => lineup.move(row),
      remove: (row: Row) => lineup.remove(row),
      join: (rows: Row[]) => lineup.join(rows),
      part: (row: Row) => lineup.part(row),
      edit: (row: Row) =>
        editRunner(row.runner, choices, liveLookups(), async (changed) => {
          const renumbered = lineup.edit(row, changed);
          this.repaint();
          for (const part of renumbered) await rememberNumbers(part, row.runner.numbers, changed);
        }),
      addSelected: () =>
        selectedTokens().length > 0 ? this.#add(selectedTokens()).then(requireNewcomer) : refuse("refusal.nobodyToAdd"),
      addNamed: async (side: Side) => {
        await this.#add([{ name: this.entered.get(side)?.trim() || refuse("refusal.nameless") }], side);
        this.entered.delete(side);
      },
    };
  }

  protected override contents({ form }: Root): Contents {
    const choices = choicesOf(this.entered, this.#lineup, this.terrain);
    const [archive, terrains] = [archiveContents(this.openChase), terrainContents(this.terrain, this.#useTerrain)];
    const input = (): ReturnType<typeof inputOf> =>
      homeScene() ? inputOf(choices, form.read()) : refuse("refusal.noScene");
    const start = async (given: object): Promise<void> => {
      const id = await startChase(given);
      await this.close();
      await this.openChase(id);
    };
    const actions: Contents["actions"] = {
      ...archive.actions,
      ...terrains.actions,
      ...this.#lineupActions(choices),
      start: () => start(input()).then(() => remember(this.entered, choices)),
      startPrepared: (id: string) => inputFrom(getPrepared(id)).then(start),
      load: (id: string) => this.#load(getPrepared(id)),
      prepare: () => prepare(input(), this.#label, this.repaint),
      forget: ({ id, name }: { id: string; name: string }) =>
        confirmDeletion(t("prepared.confirm", { name }), () => prepared.put(id).then(this.repaint)),
      unfold: () => (this.#unfolded = !this.#unfolded),
      profiles: () => openBeside(new ProfileEditor(this.repaint)),
    };
    return {
      ...archive,
      ...terrains,
      choices,
      actions,
      runners: describeRows(choices),
      prepared: prepared.all(),
      profiles: profileChoices(),
      lengths: LENGTHS,
      dice: CLOCK_DICE,
      balances: BALANCES,
      unit: unitOf(homeScene()),
      scale: scaleQuestion(homeScene()),
      unfolded: this.#unfolded,
      pacing: () => attempt(() => pacingOf(choices, input())),
    };
  }

  protected override acted(): void {
    this.repaint();
  }

  protected override edited({ name, value }: HTMLInputElement, final: boolean): void {
    // Start must not look refused while a number that mends it is being typed.
    if (!final && ["gap", "escape", "outlast"].includes(name)) this.repaint();
    if (!final) return;
    for (const dependent of DEPENDENT_FIELDS[name] ?? []) this.entered.delete(dependent);
    if (name === "space") this.#rescale(value).catch(this.failed);
    else if (name !== "terrain") this.repaint();
    else resolveTerrain(value).then(this.#useTerrain, this.failed);
  }

  protected override async dropped(data: object, target: HTMLElement): Promise<void> {
    const drop = await readDrop(data, target);
    if ("table" in drop) this.#useTerrain(await resolveTerrain(drop.table));
    else requireNewcomer(await this.#add(drop.runners, drop.side));
    this.repaint();
  }
}
