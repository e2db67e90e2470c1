import { t } from "../foundry/i18n";
import type { Root } from "./helpers/register";
import { renderHtml } from "./templates";
import { ChaseWindow, detachedHost, findAgain, openBeside, type Contents } from "./window";

export interface PanelSpec {
  /** Its template, under `templates/panels`. */
  form: string;
  title: string;
  /** Opening a panel replaces an open one with the same form and key. */
  key?: string;
  /** It follows the stored chases, and its buttons leave it open. Otherwise it is a prompt. */
  lasting?: boolean;
  contents: (root: Root) => Contents;
  /** For a field that takes effect at once, without a button. */
  chosen?: (field: HTMLInputElement) => Promise<void>;
}

const open = new Map<string, Panel>();

/** A small window. Unlike Foundry's dialogs it stays open on a refusal, so nothing typed is lost. */
class Panel extends ChaseWindow {
  protected override readonly template = "panel";

  readonly #openedFrom = detachedHost();
  readonly #page = this.#openedFrom?.element.ownerDocument ?? document;
  readonly #opener = this.#page.activeElement;
  #problem = "";

  constructor(readonly spec: PanelSpec) {
    const { title, lasting } = spec;
    super({
      id: `chase-tracker-${foundry.utils.randomID()}`,
      classes: [lasting ? "ct-list" : "ct-prompt"],
      window: { title },
      position: { width: lasting ? 520 : 420 },
    });
  }

  /** A prompt closes when its button has acted, and would take its children along. */
  override get host(): ChaseWindow | undefined {
    return this.spec.lasting ? this : this.#openedFrom;
  }

  protected override contents(root: Root): Contents {
    const contents = this.spec.contents(root);
    const body = renderHtml(`panels/${this.spec.form}`, { ...root, ...contents });
    return { body, problem: this.#problem, actions: { close: () => true, ...contents.actions } };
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
    if (final) this.spec.chosen?.(field).catch(this.failed);
    if (final && !field.matches("[type=text], textarea")) this.repaint();
  }

  /** An action gives false when it was called off. */
  protected override async acted(result: unknown): Promise<void> {
    if (result !== false && !this.spec.lasting) await this.close();
  }

  protected override complain(text: string): void {
    this.#problem = text;
    this.repaint();
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    for (const [key, panel] of open) if (panel === this) open.delete(key);
    if (open.size === 0) findAgain(this.#opener, this.#page)?.focus();
  }
}

export async function showPanel(spec: PanelSpec): Promise<void> {
  const key = `${spec.form} ${spec.key ?? ""}`;
  const [panel, earlier] = [new Panel(spec), open.get(key)];
  open.set(key, panel);
  await earlier?.close();
  await openBeside(panel);
  panel.takeFocus(":is(input, select, button, [tabindex='0'])");
}

export function repaintLists(): void {
  for (const panel of open.values()) if (panel.spec.lasting) panel.repaint();
}

export async function confirmDeletion(question: string, confirm: () => unknown): Promise<void> {
  await showPanel({ form: "delete", title: t("archive.delete"), contents: () => ({ question, actions: { confirm } }) });
}
