import { t } from "../../foundry/i18n";
import { findChase, runningChases } from "../../foundry/storage/store";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import type { Controls } from "../parts/controls";
import { classes, coloursFor, layout, type Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { ChaseWindow, type RenderOptions } from "../parts/window";
import { Highlights } from "../stage/highlights";
import { stageOf } from "../stage/stage";
import { latestNews } from "../tracker/news";
import { statusOf } from "../tracker/status";
import { trackerFor } from "./live-tracker";
import { asShown, isHeld } from "./shown";

const bigPiece = layout<{ classes: string; stage: Piece; status?: string; news?: string; length: number }>(
  "stage/big-view",
);

/** A chase for a shared screen or a stream. On any browser it shows only what every player may see. */
export class BigView extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker-big",
    classes: ["ct-big"],
    window: { title: "CHASE_TRACKER.stage.big.label" },
    position: { width: 1120, height: 640 },
  };

  static #only: BigView | undefined;

  static async show(chaseId: string): Promise<void> {
    const window = (BigView.#only ??= new BigView());
    window.#chaseId = chaseId;
    await window.render({ force: true });
    window.takeFocus();
  }

  static repaint(): void {
    BigView.#only?.repaint();
  }

  #highlights = new Highlights();
  #chaseId: string | undefined;

  /** It stays on an ending until another chase is running. */
  #chase(): StoredChase | undefined {
    const [chosen, running] = [findChase(this.#chaseId), runningChases()];
    const isShown = chosen && (isHeld(chosen.id) || running.length === 0 || running.includes(chosen));
    return isShown ? chosen : running.at(-1);
  }

  async #fillScreen(): Promise<void> {
    const page = this.element.ownerDocument;
    await (page.fullscreenElement
      ? page.exitFullscreen()
      : this.element.querySelector(".window-content")?.requestFullscreen());
  }

  protected override present(controls: Controls): Piece {
    const stored = this.#chase();
    if (!stored) return notice({ icon: "person-running", text: t("empty.gm") });
    this.#chaseId = stored.id;
    const tracker = trackerFor(asShown(stored), {}, controls, this.repaint, null);
    const fill = controls.button({
      label: t("stage.fill"),
      icon: "expand",
      bare: true,
      press: () => this.#fillScreen(),
    });
    const isRunning = tracker.view.status === "running";
    const [status, news] = isRunning ? [statusOf(tracker), latestNews(tracker)] : ["", ""];
    return bigPiece({
      classes: classes("ct-body", coloursFor(tracker.side)),
      stage: stageOf(tracker, fill, this.#highlights),
      status,
      news,
      length: status.length + news.length,
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#highlights = new Highlights();
  }
}
