import { isGmConnected } from "../../foundry/election";
import { notify, t } from "../../foundry/i18n";
import { voiceFor } from "../../foundry/sights";
import { homeScene } from "../../foundry/start";
import { findChase, isSound, runningChases, type StoreChange, type StoredChase } from "../../foundry/store";
import { chaseOf, type Timeline } from "../../rules/timeline";
import { archiveContents } from "../archive";
import { readDrop } from "../drops";
import { repaintLists } from "../panel";
import { addRunners, askNewRunners } from "../prompts/newcomers";
import type { Button } from "../helpers/register";
import { ChaseWindow, type Contents } from "../window";
import { chaseContents } from "./contents";
import { Desk, type Workings } from "./desk";
import { asShown, isHeld, reveal } from "./shown";

type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;

function hasOwnRunner(chase: StoredChase): boolean {
  const { sight } = voiceFor(chase, game.user);
  return sight.chase.runners.some((runner) => sight.plays(runner));
}

/** A roll has just been asked of one of this player's runners. */
function isNewlyAsked(before: StoredChase, after: StoredChase): boolean {
  const known = chaseOf(before.timeline).checks;
  const fresh = chaseOf(after.timeline).checks.filter(({ id }) => !known.some((check) => check.id === id));
  if (game.user.isGM || fresh.length === 0) return false;
  const { sight } = voiceFor(after, game.user);
  return sight.chase.runners.some((runner) => sight.plays(runner) && fresh.some((check) => check.runner === runner.id));
}

function isRunning(chase: StoredChase | undefined): boolean {
  return chase !== undefined && chaseOf(chase.timeline).status === "running";
}

/** The window in which chases are played. There is one, with a tab for each chase. */
export class ChaseTracker extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker",
    window: { title: "CHASE_TRACKER.title" },
    position: { top: 24 },
  };
  protected override readonly template = "tracker";

  readonly #workings = new Map<string, Workings>();
  #chaseId = "";
  #desk: Desk | undefined;
  #announced: Timeline | undefined;

  constructor(readonly setUp: () => unknown) {
    super();
  }

  /** Without an id: the chase that is showing if it still runs, or else this user's own. */
  open = async (chaseId?: string): Promise<void> => {
    this.#chaseId = chaseId ?? (isRunning(findChase(this.#chaseId)) ? this.#chaseId : this.#likeliest());
    await this.render({ force: true });
  };

  get showing(): StoredChase | undefined {
    return this.rendered ? findChase(this.#chaseId) : undefined;
  }

  #likeliest(): string {
    const running = runningChases();
    return (running.find(hasOwnRunner) ?? running[0])?.id ?? this.#chaseId;
  }

  /** A new chase opens the window. After a split, or its undoing, each player is taken to their own runner's chase. */
  follow({ before, after }: StoreChange): void {
    if (!isSound(after) || after.copiedFrom) {
      this.repaint();
      repaintLists();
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
      repaintLists();
      if (before && isNewlyAsked(before, after)) this.summon(after.id, t("openCheck.summons"));
    });
  }

  /** Brings a chase that waits for this user before their eyes, and says why if it was not there. */
  summon(chaseId: string, why: string): void {
    if (this.rendered && !this.minimized && this.#chaseId === chaseId) return;
    notify("info", why);
    void this.open(chaseId);
  }

  protected override contents(): Contents {
    const stored = findChase(this.#chaseId) ?? findChase(this.#likeliest());
    const archive = archiveContents(this.open);
    const actions = { ...archive.actions, setUp: this.setUp };
    this.#desk = undefined;
    if (!stored)
      return {
        ...archive,
        actions,
        isGM: game.user.isGM,
        noScene: !homeScene(),
        noGm: !isGmConnected(),
        lost: this.#chaseId,
      };
    const id = (this.#chaseId = stored.id);
    const workings = this.#workings.get(id) ?? {};
    this.#workings.set(id, workings);
    this.#desk = new Desk(asShown(stored), workings, this.repaint);
    const chases = new Set([...runningChases(), stored]);
    const tabs = [...chases].map((chase) => ({
      id: chase.id,
      chase: chaseOf(chase.timeline),
      shown: chase === stored,
    }));
    const contents = chaseContents(this.#desk);
    return { ...contents, tabs, actions: { ...actions, ...contents.actions } };
  }

  /** A menu folds away once it has been used, except for its switches. */
  protected override pressing({ isSwitch }: Button): void {
    if (this.#desk?.workings.menu && !isSwitch) this.#desk.change({ menu: undefined });
  }

  protected override isSettled(requestId: string): boolean {
    return !isHeld(this.#chaseId) && (findChase(this.#chaseId)?.reader.accepted.has(requestId) ?? false);
  }

  protected override async dropped(data: object, target: HTMLElement): Promise<void> {
    const drop = await readDrop(data, target);
    const desk = this.#desk;
    if (!desk) return;
    if ("table" in drop) await desk.send({ do: "options", terrain: drop.table });
    else await (drop.side ? addRunners(desk, drop.runners, drop.side) : askNewRunners(desk, drop.runners));
  }

  /** The live region stays outside what is repainted, or screen readers would not hear it change. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    const region =
      element.querySelector(".ct-live") ??
      element.appendChild(Object.assign(document.createElement("div"), { className: "ct-live", role: "status" }));
    const news = [...element.querySelectorAll("[data-news]")].map(({ textContent }) => textContent).reverse();
    const timeline = this.#desk?.stored.timeline;
    const undid = timeline?.undone && timeline.undone.later === this.#announced?.undone;
    if (timeline !== this.#announced) region.textContent = undid ? t("log.undone") : news.join(" ");
    // What was announced may name someone who has since been masked.
    else if (![news.join(" "), t("log.undone")].includes(region.textContent)) region.textContent = "";
    this.#announced = timeline;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const workings of this.#workings.values()) {
      workings.marking?.stop();
      workings.menu = undefined;
    }
  }
}
