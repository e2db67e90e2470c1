import * as v from "valibot";
import { LIMITS } from "../../basics/limits";
import { refuse } from "../../basics/refusal";
import type { RouteSetting } from "../../engine/rules/setup";
import type { Runner } from "../../engine/runners/runner";
import { reportFailure } from "../../foundry/failures";
import { keepUnsaved } from "../../foundry/storage/unsaved-routes";
import { hasStructure, parseHtml } from "../../reading/blocks";
import type { Controls } from "../parts/controls";
import type { Piece } from "../parts/layout";
import { ChaseWindow, openBeside, type RenderOptions } from "../parts/window";
import { dismissWarnings } from "./corrections";
import { RouteDraft } from "./draft";
import { usualParty } from "./forecast";
import { routePage } from "./page";

const WINDOW_ID = "chase-tracker-route";
const RULE_FIELD = /^-(?:way|mishap|damage|condition|level|needed)/;

/** Whoever opened the editor. */
interface EditorOpener {
  choices: () => RouteSetting;
  onSaved?: (table: RollTable.Implementation) => unknown;
  onClosed?: () => void;
}

/** The window in which a GM writes a route, or gives a terrain's rows their rules. */
export class RouteEditor extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "CHASE_TRACKER.route.title" },
    position: { top: 16, width: 700 },
  };

  #focused: string | undefined;

  constructor(
    private readonly draft: RouteDraft,
    private readonly party: Runner[],
    private readonly opener: EditorOpener,
  ) {
    super();
  }

  /** Without a table, it is a new route. A route that was open is kept as unsaved work. */
  static async show(uuid: string | undefined, opener: EditorOpener): Promise<void> {
    await foundry.applications.instances.get(WINDOW_ID)?.close();
    const setting = opener.choices();
    const editor = new RouteEditor(await RouteDraft.open(uuid, setting), await usualParty(setting.dice), opener);
    await openBeside(editor);
    editor.takeFocus("input");
  }

  readonly #changed = (): void => {
    // The route holds all that was typed, so its fields are simply shown again.
    this.entered.clear();
    this.draft.keep().catch(reportFailure);
    this.repaint();
  };

  async #save(): Promise<void> {
    const table = await this.draft.save().catch((error: unknown) => {
      // Another GM's changes may have been merged in by now.
      this.#changed();
      throw error;
    });
    await this.close();
    await this.opener.onSaved?.(table);
  }

  async #discard(): Promise<void> {
    await keepUnsaved(this.draft.route.uuid);
    await this.close();
  }

  protected override present(controls: Controls): Piece {
    const actions = { save: () => this.#save(), discard: () => this.#discard(), changed: this.#changed };
    return routePage(controls, this.draft, this.opener.choices(), this.party, actions);
  }

  protected override acted(): void {
    // Saving has closed the window, and left nothing to keep.
    if (foundry.applications.instances.get(WINDOW_ID) === this) this.#changed();
  }

  protected override edited({ name }: HTMLInputElement, final: boolean): void {
    // A GM who changes a row's rules has seen its warnings, which stand above them.
    const row = this.draft.route.rows.find(({ id }) => name.startsWith(id) && RULE_FIELD.test(name.slice(id.length)));
    if (row) dismissWarnings(row);
    if (final) this.repaint();
    else this.draft.keep().catch(reportFailure);
  }

  protected override async dropped(data: object): Promise<void> {
    if (!this.draft.route.heading.isRoute) refuse("route.notInOrder");
    await this.draft.addDropped(v.is(v.object({ uuid: v.string() }), data) ? data.uuid : undefined);
    this.#changed();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("paste", (event) => this.#onPaste(event));
  }

  /** The box shows a copy's text, and the draft keeps its HTML. */
  #onPaste(event: ClipboardEvent): void {
    const box = (event.target as Element).closest<HTMLTextAreaElement>(".ct-paste textarea");
    const html = event.clipboardData?.getData("text/html");
    if (!box || !html || html.length > LIMITS.pastedHtml || !hasStructure(html)) return;
    event.preventDefault();
    const plain = event.clipboardData?.getData("text/plain") ?? "";
    const text = (plain.trim() ? plain : parseHtml(html).textContent).replace(/\r\n?/g, "\n");
    if (text.trim()) this.draft.copies.unshift({ text: text.trim(), html });
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
    this.repaint();
  }

  /** A row that has just been unfolded, or the box for a pasted chase, takes the keyboard and comes into view. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { pasted, unfolded } = this.draft.route;
    const opened = pasted === undefined ? unfolded : "paste";
    if (this.#focused !== opened && !options.isFirstRender) {
      const [part, field] = pasted === undefined ? [".ct-unfolded", "input"] : [".ct-paste", "textarea"];
      this.takeFocus(`${part} ${field}`);
      this.element.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
    this.#focused = opened;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.opener.onClosed?.();
  }
}
