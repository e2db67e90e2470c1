import { say, t } from "../../foundry/i18n";
import { liveLookups } from "../../foundry/lookups";
import { modulePath, templatePath } from "../../foundry/module";
import { rememberNumbers, type RunnerInput } from "../../foundry/runners";
import { homeScene, startChase, type StartInput } from "../../foundry/start";
import { isSound } from "../../foundry/store";
import { resolveTerrain } from "../../foundry/terrains";
import { kinOf } from "../../rules/clock/balance";
import { checksOf } from "../../rules/dice/sheet";
import { modeOf } from "../../rules/distance/travel";
import { other, SIDES, type Side } from "../../rules/fields";
import { plural } from "../../rules/phrase";
import { refuse } from "../../rules/refusal";
import { isNpc, type Traits } from "../../rules/runner";
import type { Terrain } from "../../rules/terrain";
import { archiveNotice, shelvedChases, showArchive } from "../archive";
import { complaintOf, type Control, type Shown } from "../controls";
import { readDrop, selectedTokens } from "../drops";
import { Form } from "../fields";
import { checkLabel } from "../lines";
import { ProfileEditor } from "../profile-editor";
import { editRunner } from "../prompts/runner";
import { terrainControls } from "../prompts/terrain";
import { ChaseWindow } from "../window";
import { Choices, lastTerrain } from "./choices";
import { Lineup, type Row } from "./lineup";
import { pacingOf } from "./pacing";
import { prepare, preparedNotices } from "./prepared";

const WINDOW_ID = "chase-tracker-setup";
/** Choosing the first of these again brings back the usual values of the rest. */
const DEPENDENT_FIELDS: Record<string, string[]> = {
  die: ["clock"],
  length: ["gap", "escape", "outlast", "dragAt"],
  rules: ["profile"],
};

/** The window in which the GM builds a chase. It opens ready to start. */
export class ChaseSetup extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "CHASE_TRACKER.setup.title", icon: "fa-solid fa-person-running", resizable: true },
    position: { width: 640, top: 24 },
  };
  static override PARTS = { setup: { template: templatePath("setup"), scrollable: [".ct-scroll"] } };

  readonly #form = new Form(WINDOW_ID);
  readonly #lineup = new Lineup();
  #unfolded = false;

  constructor(
    private terrain: Terrain,
    readonly openChase: (id: string) => unknown,
  ) {
    super();
  }

  /** Adds the selected tokens, to the set-up that is open or to a new one. */
  static async show(openChase: (id: string) => unknown): Promise<void> {
    const terrain = await resolveTerrain(lastTerrain()).catch(() => resolveTerrain("urban"));
    const open = foundry.applications.instances.get(WINDOW_ID);
    const setup = open instanceof ChaseSetup ? open : new ChaseSetup(terrain, openChase);
    await setup.#add(selectedTokens()).catch((error: unknown) => setup.complain(complaintOf(error)));
    await setup.render({ force: true });
  }

  #choices(): Choices {
    return new Choices(this.#form, this.#lineup, this.terrain);
  }

  async #add(runners: RunnerInput[], side?: Side): Promise<void> {
    await this.#lineup.add(runners, this.#choices().dice, side);
  }

  /** A button after which the window shows what it did. */
  #button = (control: Control): Shown =>
    this.controls.add({
      ...control,
      run: async (id) => {
        await control.run(id);
        this.repaint();
      },
    });

  #useTerrain(terrain: Terrain): void {
    this.terrain = terrain;
    this.#form.reset("terrain");
    this.repaint();
  }

  async #start(input: StartInput): Promise<void> {
    await startChase(input);
    await this.close();
  }

  async #save(row: Row, traits: Traits): Promise<void> {
    this.#lineup.edit(row, traits);
    this.repaint();
    for (const part of row.parts) await rememberNumbers({ ...part, ...traits });
  }

  #row(choices: Choices, row: Row): object {
    const { runner, parts } = row;
    const { id, name, side, img, actions } = runner;
    const { rules, dice, rows } = choices;
    const lookups = liveLookups();
    const masked = ({ runner: one }: Row): boolean => one.masked ?? lookups.hidden(one);
    const kin = rows.filter(
      (next) =>
        next.runner.side === side &&
        kinOf(next.runner) === kinOf(runner) &&
        masked(next) === masked(row) &&
        isNpc(next.runner, lookups),
    );
    const control = (verb: "merge" | "part" | "edit" | "remove", icon: string, run: () => unknown): Shown =>
      this.#button({ key: `${verb}-${id}`, label: t(`lineup.${verb}`, { name }), icon, bare: true, run });
    const lacking = dice.typed ? [] : checksOf(runner, dice, lookups).filter(({ missing }) => missing);
    const mode = modeOf(choices, runner, lookups);
    return {
      id,
      name,
      side,
      img: img ?? modulePath("assets/runner.svg"),
      size: parts.length > 1 ? t("runner.size", { size: parts.length }) : "",
      tags: [
        rules === "clock"
          ? actions === 1
            ? ""
            : say(plural("clock.actions", actions))
          : mode === "foot"
            ? ""
            : t(`mode.${mode}`),
        masked(row) ? t("runner.masked") : "",
      ].filter(Boolean),
      warning: lacking
        .map((check) => t("lineup.lacks", { check: checkLabel(check), path: check.missing ?? "" }))
        .join(" "),
      controls: [
        ...(kin.length > 1 && kin[0] === row ? [control("merge", "object-group", () => this.#lineup.join(kin))] : []),
        ...(parts.length > 1 ? [control("part", "object-ungroup", () => this.#lineup.part(row))] : []),
        control("edit", "pen", () => editRunner(runner, { rules, dice, lookups }, (traits) => this.#save(row, traits))),
        this.#button({
          key: `move-${id}`,
          label: t("lineup.move", { name, side: t(`side.${other(side)}`) }),
          icon: side === "prey" ? "arrow-right" : "arrow-left",
          bare: true,
          run: () => this.#lineup.move(row),
        }),
        control("remove", "xmark", () => this.#lineup.remove(row)),
      ],
    };
  }

  #side(choices: Choices, side: Side): object {
    const field = `add-${side}`;
    const add = async (): Promise<void> => {
      await this.#add([{ name: this.#form.text(field).trim() || refuse("refusal.nameless") }], side);
      this.#form.reset(field);
    };
    return {
      side,
      title: t(`sideTitle.${side}`),
      hint: t(`setup.sideHint.${side}`),
      runners: choices.rows.filter(({ runner }) => runner.side === side).map((row) => this.#row(choices, row)),
      field: this.#form.show({ name: field, label: t(`runner.addTo.${side}`), placeholder: t("lineup.addByName") }),
      add: this.#button({ key: field, label: t(`runner.addTo.${side}`), icon: "plus", bare: true, run: add }),
    };
  }

  #footer(choices: Choices): object {
    let pacing: string;
    let blocked: string | undefined;
    try {
      pacing = homeScene() ? pacingOf(choices) : refuse("refusal.noScene");
    } catch (error) {
      pacing = blocked = complaintOf(error);
    }
    const start = async (): Promise<void> => {
      const final = this.#choices();
      await this.#start(final.toInput());
      await final.remember();
    };
    const shelved = shelvedChases().length;
    const controls: Control[] = [
      ...(shelved > 0
        ? [
            {
              key: "archive",
              label: t("archive.count", { count: shelved }),
              icon: "box-archive",
              run: () => showArchive(this.openChase),
            },
          ]
        : []),
      {
        key: "prepare",
        label: t("prepared.save"),
        icon: "bookmark",
        blocked,
        run: () => prepare(this.#choices().toInput(), () => this.repaint()),
      },
      { key: "start", label: t("setup.start"), icon: "play", primary: true, blocked, run: start },
    ];
    return { pacing, blocked, controls: controls.map(this.controls.add) };
  }

  protected override contents(): object {
    const choices = this.#choices();
    const { add } = this.controls;
    const damaged = shelvedChases().filter((chase) => !isSound(chase));
    const selected = (): Promise<void> =>
      selectedTokens().length > 0 ? this.#add(selectedTokens()) : refuse("refusal.nobodyToAdd");
    return {
      fields: choices.shown,
      notices: [
        ...damaged.map((chase) => archiveNotice(chase, add, this.openChase)),
        ...preparedNotices(
          add,
          (input) => this.#start(input),
          () => this.repaint(),
        ),
      ],
      sides: SIDES.map((side) => this.#side(choices, side)),
      lineupControls: [
        this.#button({ key: "swap", label: t("lineup.swap"), icon: "right-left", run: () => this.#lineup.swap() }),
        this.#button({ key: "selected", label: t("lineup.addSelected"), icon: "object-group", run: selected }),
      ],
      balanceHint: choices.rules === "clock" && choices.balanceHint,
      unfolded: this.#unfolded,
      unfold: this.#button({
        key: "unfold",
        label: t("setup.more"),
        icon: "sliders",
        pressed: this.#unfolded,
        run: () => (this.#unfolded = !this.#unfolded),
      }),
      terrainControls: terrainControls(this.terrain, (terrain) => this.#useTerrain(terrain)).map((control) =>
        add({ ...control, bare: true }),
      ),
      profiles: add({
        key: "profiles",
        label: t("settings.profiles.name"),
        icon: "gear",
        bare: true,
        run: () => new ProfileEditor(() => this.repaint()).render({ force: true }),
      }),
      footer: this.#footer(choices),
    };
  }

  protected override edited(field: HTMLInputElement, final: boolean): void {
    this.#form.enter(field);
    if (!final) return;
    this.#form.reset(...(DEPENDENT_FIELDS[field.name] ?? []));
    if (field.name !== "terrain") this.repaint();
    else
      resolveTerrain(field.value).then(
        (terrain) => this.#useTerrain(terrain),
        (error: unknown) => this.complain(complaintOf(error)),
      );
  }

  protected override async dropped(data: object, target: HTMLElement): Promise<void> {
    const drop = await readDrop(data, target);
    if ("table" in drop) this.#useTerrain(await resolveTerrain(drop.table));
    else await this.#add(drop.runners, drop.side);
    this.repaint();
  }
}
