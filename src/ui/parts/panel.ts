import type { Controls } from "./controls";
import { layout, type Piece, type Pieces } from "./layout";
import { ChaseWindow, detachedHost, openBeside, type RenderOptions } from "./window";

export interface PanelHeading {
  /** Opening a panel replaces an open one with the same id. */
  id: string;
  title: string;
  /** It closes once this gives false, as a prompt does when its chase is over. */
  isWanted?: () => boolean;
}

interface PanelSpec extends PanelHeading {
  /** It follows the stored chases, and its buttons leave it open. Otherwise it is a prompt. */
  lasting?: boolean;
  present: (controls: Controls) => Pieces;
}

const panelPiece = layout<{ content: Pieces; problem: string }>("parts/panel");
const open = new Map<string, Panel>();

/** A small window. Unlike Foundry's dialogs it stays open on a refusal, so nothing typed is lost. */
class Panel extends ChaseWindow {
  protected override readonly primarySubmits = true;

  readonly #openedFrom = detachedHost();

  #problem = "";

  constructor(readonly spec: PanelSpec) {
    const { title, lasting } = spec;
    super({
      id: `chase-tracker-${foundry.utils.randomID()}`,
      // Enter in a field then submits it, by the browser's own rules.
      tag: lasting ? "div" : "form",
      classes: [lasting ? "ct-list" : "ct-prompt"],
      window: { title },
      position: { width: lasting ? 520 : 420 },
    });
  }

  /** A prompt closes when its button has acted, and would take its children along. */
  override get host(): ChaseWindow | undefined {
    return this.spec.lasting ? this : this.#openedFrom;
  }

  protected override present(controls: Controls): Piece {
    return panelPiece({ content: this.spec.present(controls), problem: this.#problem });
  }

  /** Foundry ignores Escape in a field, and elsewhere closes every window. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  /** Later fields can depend on earlier choices. */
  protected override edited(field: HTMLInputElement, final: boolean): void {
    if (final && !field.matches("[type=text], textarea")) this.repaint();
  }

  /** An action gives false when it was called off. */
  protected override async acted(result: unknown): Promise<void> {
    if (result !== false && !this.spec.lasting) await this.close();
  }

  protected override showProblem(text: string): void {
    this.#problem = text;
    this.repaint();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const [key, panel] of open) if (panel === this) open.delete(key);
  }
}

export async function showPanel(spec: PanelSpec): Promise<void> {
  const earlier = open.get(spec.id);
  const panel = new Panel(spec);
  open.set(spec.id, panel);
  await earlier?.close();
  await openBeside(panel);
  panel.takeFocus(":is(input, select, button, [tabindex='0'])");
}

export function repaintLists(): void {
  for (const panel of open.values()) {
    if (panel.spec.isWanted?.() === false) void panel.close();
    else if (panel.spec.lasting) panel.repaint();
  }
}
