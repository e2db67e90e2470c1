import type { Terrain } from "../../engine/obstacles/terrain";
import { isNpc } from "../../engine/runners/runner";
import { partyOn } from "../../foundry/actors/party";
import type { OpenChase, SetupSource } from "../../foundry/gm-tools";
import { homeScene } from "../../foundry/storage/home-scene";
import { lastSetup } from "../../foundry/storage/last-setup";
import { getPrepared } from "../../foundry/storage/prepared";
import { isRouteTable, resolveTerrain, USUAL_TERRAIN } from "../../foundry/tables/terrains";
import type { Controls } from "../parts/controls";
import { readDrop, selectedTokens } from "../parts/drops";
import type { Piece } from "../parts/layout";
import { ChaseWindow, openBeside, type RenderOptions } from "../parts/window";
import { ProfileEditor } from "../profiles/window";
import { RouteEditor } from "../routes/window";
import { SetupDraft } from "./draft";
import { startLinkDrag } from "./link-source";
import { setupPage } from "./page";
import { dropRunners } from "./sides";

const WINDOW_ID = "chase-tracker-setup";

/** The selected tokens, or else the fight that is going on. */
async function addAtHand(draft: SetupDraft): Promise<void> {
  await draft.add(selectedTokens());
  const combat = game.combats.active;
  if (combat && draft.arrange().runners.length === 0) await draft.addFighters(combat);
}

/** The party runs it, unless the GM has chosen some of the players. */
async function openRoute(draft: SetupDraft, uuid: string): Promise<void> {
  await draft.add(selectedTokens());
  const { runners, lookups } = draft.arrange();
  if (runners.every((runner) => isNpc(runner, lookups))) await draft.add(partyOn(homeScene()));
  await draft.useRoute(uuid, true);
}

/** The window in which the GM builds a chase. It opens ready to start. */
export class ChaseSetup extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "CHASE_TRACKER.setup.title" },
    position: { top: 24 },
  };

  readonly #draft: SetupDraft;
  #wasUnfolded = false;

  constructor(
    terrain: Terrain,
    readonly openChase: OpenChase,
  ) {
    super();
    this.#draft = new SetupDraft(this.entered, terrain, this.repaint);
  }

  /** Adds to the set-up that is open, or to a new one. */
  static async show(openChase: OpenChase, source?: SetupSource): Promise<void> {
    const terrain = await resolveTerrain(lastSetup().terrain ?? USUAL_TERRAIN).catch(() =>
      resolveTerrain(USUAL_TERRAIN),
    );
    const open = foundry.applications.instances.get(WINDOW_ID);
    const setup = open instanceof ChaseSetup ? open : new ChaseSetup(terrain, openChase);
    await setup.#fill(source).then(setup.#draft.readTables).catch(setup.failed);
    await setup.render({ force: true });
    setup.takeFocus();
  }

  /** It may be offering the gap between the tokens. */
  static followMove(changed: object): void {
    const open = foundry.applications.instances.get(WINDOW_ID);
    if (open instanceof ChaseSetup && ("x" in changed || "y" in changed)) open.repaint();
  }

  async #fill(source: SetupSource | undefined): Promise<void> {
    const draft = this.#draft;
    if (!source) await addAtHand(draft);
    else if ("prepared" in source) await draft.load(getPrepared(source.prepared));
    else if ("combat" in source) await draft.addFighters(source.combat);
    else await openRoute(draft, source.route);
  }

  async #started(id: string): Promise<void> {
    await this.close();
    await this.openChase(id);
  }

  /** A route that is saved is the one to play. A terrain that is saved stays what it was. */
  async #editTable(uuid: string | undefined): Promise<void> {
    const draft = this.#draft;
    await RouteEditor.show(uuid, {
      choices: () => draft.arrange(),
      onSaved: (table) => (isRouteTable(table) ? draft.useRoute(table.uuid, true) : draft.readTables()),
      onClosed: this.repaint,
    });
  }

  protected override present(controls: Controls): Piece {
    return setupPage(controls, this.#draft, {
      started: (id) => this.#started(id),
      open: this.openChase,
      editProfiles: () => openBeside(new ProfileEditor((saved) => this.#draft.useProfile(saved))),
      editTable: (uuid) => this.#editTable(uuid),
    });
  }

  /** In a short window, More would unfold out of sight. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { isUnfolded } = this.#draft;
    const row = this.element.querySelector<HTMLElement>(".ct-unfolder");
    if (isUnfolded && !this.#wasUnfolded) row?.parentElement?.scrollTo({ top: row.offsetTop });
    this.#wasUnfolded = isUnfolded;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", startLinkDrag);
  }

  protected override acted(): void {
    this.repaint();
  }

  protected override edited(_field: HTMLInputElement, final: boolean): void {
    if (final) this.repaint();
  }

  protected override async dropped(data: object, target: HTMLElement): Promise<void> {
    const drop = await readDrop(data, target);
    if (!("table" in drop)) await dropRunners(this.#draft, drop);
    else if (drop.isRoute) await this.#draft.useRoute(drop.table);
    else await this.#draft.useTerrain(await resolveTerrain(drop.table));
    this.repaint();
  }
}
