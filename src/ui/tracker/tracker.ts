import { t } from "../../foundry/i18n";
import { templatePath } from "../../foundry/module";
import { voiceFor } from "../../foundry/sights";
import { homeScene } from "../../foundry/start";
import {
  everyStored,
  findChase,
  isSound,
  runningChases,
  type StoreChange,
  type StoredChase,
} from "../../foundry/store";
import { chaseOf, type Timeline } from "../../rules/timeline";
import { archiveNotice } from "../archive";
import { readDrop } from "../drops";
import { addRunners, askNewRunners } from "../prompts/rulings";
import { ChaseWindow } from "../window";
import { chaseContents, latestNews } from "./contents";
import { Desk, type Host, type Workings } from "./desk";
import { asShown, isHeld, reveal } from "./shown";

type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;

function hasOwnRunner(chase: StoredChase): boolean {
  const { sight } = voiceFor(chase, game.user);
  return sight.chase.runners.some((runner) => sight.plays(runner));
}

function isRunning(chase: StoredChase | undefined): chase is StoredChase {
  return chase !== undefined && chaseOf(chase.timeline).status === "running";
}

/** The window in which chases are played. There is one, with a tab for each chase. */
export class ChaseTracker extends ChaseWindow implements Host {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker",
    window: { title: "CHASE_TRACKER.title", icon: "fa-solid fa-person-running", resizable: true },
    position: { width: 640, top: 24 },
  };
  static override PARTS = { tracker: { template: templatePath("tracker"), scrollable: [".ct-scroll"] } };

  readonly workings: Workings = {};
  #chaseId = "";
  #announced: Timeline | undefined;
  #news = "";

  constructor(readonly setUp: () => unknown) {
    super();
  }

  /** Without an id: the chase that is showing if it still runs, or else this user's own. */
  open = async (chaseId?: string): Promise<void> => {
    this.#chaseId =
      chaseId ?? (isRunning(findChase(this.#chaseId)) ? this.#chaseId : (this.#likeliest()?.id ?? this.#chaseId));
    await this.render({ force: true });
  };

  #likeliest(): StoredChase | undefined {
    const running = runningChases();
    return running.find(hasOwnRunner) ?? running[0];
  }

  /** A new chase opens the window. After a split, each player is taken to the chase that their runner is in. */
  follow({ before, after }: StoreChange): void {
    if (!isSound(after) || after.copiedFrom) {
      this.repaint();
      return;
    }
    reveal(before, after, () => {
      const showing = findChase(this.#chaseId);
      const begins = !before && isRunning(findChase(after.id));
      const resplit = !before || chaseOf(before.timeline).departed.length !== chaseOf(after.timeline).departed.length;
      if (begins && (!isRunning(showing) || (!after.parent && hasOwnRunner(after)))) this.#chaseId = after.id;
      else if (!showing || (resplit && !hasOwnRunner(showing)))
        this.#chaseId = (runningChases().find(hasOwnRunner) ?? showing ?? this.#likeliest())?.id ?? this.#chaseId;
      if (begins && !this.rendered) void this.open(this.#chaseId);
      else this.repaint();
    });
  }

  #desk(): Desk | undefined {
    const chase = findChase(this.#chaseId) ?? this.#likeliest();
    return chase && new Desk(asShown(chase), this);
  }

  #tabs(shown: StoredChase | undefined): object[] {
    const running = runningChases();
    const chases = shown && !running.some(({ id }) => id === shown.id) ? [shown, ...running] : running;
    if (chases.length < 2) return [];
    return chases.map(({ id, timeline }) => {
      const { name, terrain } = chaseOf(timeline);
      return this.controls.add({
        key: `tab-${id}`,
        label: name || terrain.name,
        pressed: id === shown?.id,
        run: () => this.open(id),
      });
    });
  }

  #nothingToShow(): object {
    const damaged = everyStored().filter((chase) => !isSound(chase));
    if (game.user.isGM) {
      const controls = [
        this.controls.add({ key: "new", label: t("more.new"), icon: "plus", primary: true, run: this.setUp }),
      ];
      return {
        notices: [
          ...damaged.map((chase) => archiveNotice(chase, this.controls.add, this.open)),
          { icon: "person-running", text: t("empty.gm"), controls },
        ],
      };
    }
    const text = !homeScene()
      ? t("refusal.noScene")
      : damaged.some(({ id }) => id === this.#chaseId)
        ? t("empty.damaged")
        : t("empty.player");
    return { notices: [{ icon: "person-running", text, controls: [] }] };
  }

  protected override contents(): object {
    const desk = this.#desk();
    if (!desk) return this.#nothingToShow();
    const { id, timeline } = desk.stored;
    const undid = timeline.undone && timeline.undone.later === this.#announced?.undone;
    this.#news = timeline === this.#announced ? "" : undid ? t("log.undone") : latestNews(desk);
    this.#announced = timeline;
    this.#chaseId = id;
    return { tabs: this.#tabs(desk.stored), ...chaseContents(desk) };
  }

  protected override isSettled(requestId: string): boolean {
    return !isHeld(this.#chaseId) && (findChase(this.#chaseId)?.reader.accepted.has(requestId) ?? false);
  }

  protected override async dropped(data: object, target: HTMLElement): Promise<void> {
    const drop = await readDrop(data, target);
    const desk = this.#desk();
    if (!desk) return;
    if ("table" in drop) await desk.send({ do: "options", terrain: drop.table });
    else await (drop.side ? addRunners(desk, drop.runners, drop.side) : askNewRunners(desk, drop.runners));
  }

  /** The live region stays outside what is repainted, or screen readers would not hear it change. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const region =
      this.element.querySelector(".ct-live") ??
      this.element.appendChild(Object.assign(document.createElement("div"), { className: "ct-live", role: "status" }));
    if (this.#news) region.textContent = this.#news;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.workings.marking?.stop();
    Object.assign(this.workings, { menu: undefined, marking: undefined });
  }
}
