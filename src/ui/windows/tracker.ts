import { chaseOf, type Timeline } from "../../engine/log/timeline";
import { gmTools } from "../../foundry/gm-tools";
import { notify, t } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { perspectiveFor } from "../../foundry/storage/situation";
import { findChase, runningChases, type StoreChange } from "../../foundry/storage/store";
import { isSound, type StoredChase } from "../../foundry/storage/stored-chase";
import { gmDialogs } from "../gm/dialogs";
import type { Button, Controls } from "../parts/controls";
import type { Piece } from "../parts/layout";
import { repaintLists } from "../parts/panel";
import { guardUnderPointer } from "../parts/pointer-guard";
import { ChaseWindow, type RenderOptions } from "../parts/window";
import { Highlights } from "../stage/highlights";
import type { Navigation } from "../tracker/navigation";
import { chasePage } from "../tracker/page";
import type { LocalState, Tracker } from "../tracker/tracker";
import { BigView } from "./big-view";
import { isNewMove, soundCue } from "./cue";
import { emptyPage } from "./empty";
import { trackerFor } from "./live-tracker";
import { asShown, isHeld, reveal } from "./shown";
import { showStory } from "./story";
import { placeOfStrip, watchStrip } from "./strip-place";

function hasOwnRunner(chase: StoredChase): boolean {
  const perspective = perspectiveFor(chase, game.user);
  return perspective.chase.runners.some((runner) => perspective.plays(runner));
}

/** A roll has just been asked of one of this player's runners. */
function isNewlyAsked(before: StoredChase, after: StoredChase): boolean {
  const known = chaseOf(before.timeline).checks;
  const fresh = chaseOf(after.timeline).checks.filter(({ id }) => !known.some((check) => check.id === id));
  if (game.user.isGM || fresh.length === 0) return false;
  const perspective = perspectiveFor(after, game.user);
  return perspective.chase.runners.some(
    (runner) => perspective.plays(runner) && fresh.some((check) => check.runner === runner.id),
  );
}

function isRunning(chase: StoredChase | undefined): boolean {
  return chase !== undefined && chaseOf(chase.timeline).status === "running";
}

/** Notes the chase whose ending is on screen, if there is one, for after a reload. */
function noteEnding(chase?: StoredChase): void {
  const id = chase && !isRunning(chase) ? chase.id : "";
  if (game.settings.get(MODULE_ID, "openEnding") !== id) void game.settings.set(MODULE_ID, "openEnding", id);
}

/** The windows besides the tracker that follow the stored chases. */
export function repaintOthers(): void {
  repaintLists();
  BigView.repaint();
}

/** The window in which chases are played. There is one, with a tab for each chase. */
export class ChaseTracker extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker",
    window: { title: "CHASE_TRACKER.title" },
    position: { top: 16, width: 700 },
  };

  readonly #local = new Map<string, LocalState>();
  #highlights = new Highlights();
  #isDragged: (() => boolean) | undefined;
  #chaseId: string | undefined;
  #tracker: Tracker | undefined;
  #timeline: Timeline | undefined;
  #announced: Timeline | undefined;

  constructor(readonly setUp: () => unknown) {
    super();
  }

  /** Without an id: the chase that is showing if it still runs, or else this user's own. */
  open = async (chaseId?: string): Promise<void> => {
    this.#chaseId = chaseId ?? (isRunning(findChase(this.#chaseId)) ? this.#chaseId : this.#likeliest());
    await this.render({ force: true });
  };

  /** After a reload. A chase that is running matters more to a player than one that is over. */
  async reopen(): Promise<void> {
    const ended = findChase(game.settings.get(MODULE_ID, "openEnding"));
    const anyRuns = runningChases().length > 0;
    if (ended && (game.user.isGM || !anyRuns)) await this.open(ended.id);
    else if (anyRuns) await this.open();
  }

  editTable: Navigation["editTable"] = async (uuid, choices) => (await gmTools()).editRoute(uuid, choices);
  showStory = showStory;

  showBig = (chaseId: string): Promise<void> => BigView.show(chaseId);

  setSlim = async (isSlim: boolean): Promise<void> => {
    await game.settings.set(MODULE_ID, "slim", isSlim);
    // A window that has been resized by hand would keep that height.
    await this.render({ position: { height: "auto" } });
  };

  get showing(): StoredChase | undefined {
    return this.rendered ? findChase(this.#chaseId) : undefined;
  }

  #likeliest(): string | undefined {
    const running = runningChases();
    return (running.find(hasOwnRunner) ?? running[0])?.id ?? this.#chaseId;
  }

  /** A new chase opens the window. After a split, or its undoing, each player is taken to their own runner's chase. */
  follow({ before, after }: StoreChange): void {
    if (!isSound(after) || after.copiedFrom) {
      this.repaint();
      repaintOthers();
      return;
    }
    reveal(before, after, () => {
      const showing = findChase(this.#chaseId);
      const begins = !before && isRunning(findChase(after.id));
      const regrouped = !before || chaseOf(before.timeline).departed !== chaseOf(after.timeline).departed;
      if (begins && (!isRunning(showing) || (!after.parent && hasOwnRunner(after)))) this.#chaseId = after.id;
      else if (showing && regrouped && !hasOwnRunner(showing))
        this.#chaseId = runningChases().find(hasOwnRunner)?.id ?? showing.id;
      if (begins && !this.rendered) void this.open(this.#chaseId);
      else this.repaint();
      repaintOthers();
      const isMyMove = isNewMove(before, after);
      if (isMyMove) soundCue();
      if (before && isNewlyAsked(before, after)) this.summon(after.id, t("openCheck.summons"));
      // Whoever closed it may want to see the map, so it stays closed.
      else if (isMyMove && !begins && !this.#isShowing(after.id)) notify("info", t("status.summons"));
    });
  }

  #isShowing(chaseId: string): boolean {
    const isOpen = this.state === ChaseTracker.RENDER_STATES.RENDERING || this.rendered;
    return isOpen && !this.minimized && this.#chaseId === chaseId;
  }

  /** Shows a chase that waits for this user, and says why if it was not showing. */
  summon(chaseId: string, why: string): void {
    if (this.#isShowing(chaseId)) return;
    notify("info", why);
    void this.open(chaseId);
  }

  protected override present(controls: Controls): Piece {
    const stored = findChase(this.#chaseId) ?? findChase(this.#likeliest());
    this.#tracker = this.#timeline = undefined;
    if (!stored) return emptyPage(controls, this, this.#chaseId);
    const id = (this.#chaseId = stored.id);
    const shown = asShown(stored);
    this.#timeline = shown.timeline;
    const local = this.#local.get(id) ?? {};
    this.#local.set(id, local);
    this.#tracker = trackerFor(shown, local, controls, this.repaint);
    return chasePage(this.#tracker, this, {
      isSlim: game.settings.get(MODULE_ID, "slim"),
      highlights: this.#highlights,
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#isDragged = watchStrip(this);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const place = this.#isDragged?.() ? undefined : placeOfStrip(this);
    if (place) options.position = { ...options.position, ...place };
  }

  /** A menu folds away once it has been used, except for its switches. */
  protected override pressing({ pressed }: Button): void {
    if (this.#tracker?.local.menu && pressed === undefined) this.#tracker.change({ menu: undefined });
  }

  protected override isSettled(requestId: string): boolean {
    const chase = findChase(this.#chaseId);
    return !!chase && !isHeld(chase.id) && chase.reader.accepted.has(requestId);
  }

  protected override async dropped(data: object, target: HTMLElement): Promise<void> {
    const tracker = this.#tracker?.gm;
    if (tracker) await (await gmDialogs()).takeDrop(tracker, data, target);
  }

  /** The live region stays outside what is repainted, or screen readers would not hear it change. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    guardUnderPointer();
    const region =
      element.querySelector(".ct-live") ??
      element.appendChild(Object.assign(document.createElement("div"), { className: "ct-live", role: "status" }));
    const news = [...element.querySelectorAll("[data-news]")].map(({ textContent }) => textContent).reverse();
    const timeline = this.#timeline;
    const undid = timeline?.undone && timeline.undone.later === this.#announced?.undone;
    if (timeline !== this.#announced) region.textContent = undid ? t("log.undone") : news.join(" ");
    // What was announced may name someone who has since been masked.
    else if (![news.join(" "), t("log.undone")].includes(region.textContent)) region.textContent = "";
    this.#announced = timeline;

    noteEnding(findChase(this.#chaseId));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    noteEnding();
    this.#highlights = new Highlights();

    for (const local of this.#local.values()) {
      local.marking?.stop();
      local.menu = undefined;
    }
  }
}
