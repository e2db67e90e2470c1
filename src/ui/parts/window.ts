import { Refusal } from "../../basics/refusal";
import { renderChild } from "../../foundry/compat";
import { reportFailure } from "../../foundry/failures";
import { notify, say } from "../../foundry/i18n";
import { RUNNER_DRAG } from "../../foundry/module";
import { Controls, type Button } from "./controls";
import { focusFirstOf, noteOpener } from "./focus";
import { Form, type Entered } from "./form";
import type { Piece } from "./layout";
import { patch } from "./patch";
import { guardUnderPointer, watchPointer } from "./pointer-guard";
import { renderHtml } from "./render";

export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;

/** One repaint's page, and the buttons and fields on it. */
interface Repaint {
  html: string;
  controls: Controls;
}

/** A repaint between press and release would swallow the click, so it waits, though never for longer than this. */
const LONGEST_PRESS_MS = 1000;

/** The window of each press or drop that is still being acted on, the latest last. */
const acting: ChaseWindow[] = [];

/** The window that is being used, if v14 has detached it into a browser window of its own. */
export function detachedHost(): ChaseWindow | undefined {
  const host = acting.at(-1)?.host;
  // A window that is being repainted does not count as rendered, and one that is closed has no element.
  const page = (host?.element as HTMLElement | null | undefined)?.ownerDocument;
  return page && page !== document ? host : undefined;
}

/** Opens a window in the browser window where it was asked for. */
export async function openBeside(window: ChaseWindow): Promise<void> {
  const host = detachedHost();
  await (host ? renderChild(host, window) : window.render({ force: true }));
}

/** What all the module's windows share: buttons, fields, drops, and repaints that do not disturb whoever is using them. */
export abstract class ChaseWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["chase-tracker"],
    window: { icon: "fa-solid fa-person-running", resizable: true },
    position: { width: 640 },
    actions: { press: ChaseWindow.#onPress },
  };

  /** Enter in a field presses the primary button. */
  protected readonly primarySubmits: boolean = false;
  readonly entered: Entered = new Map();
  /** The request that each pressed button waits for. */
  readonly #waiting = new Map<string, string>();
  /** The buttons on screen keep working while the next repaint's are being made. */
  #shown: Controls | undefined;
  #pressed: Promise<void> | undefined;
  #release: (() => void) | undefined;
  #giveFocusBack: (() => void) | undefined;
  readonly #repeated = new foundry.utils.Semaphore(1);
  #repaintDue = false;
  #editedSinceRepaint = false;

  protected abstract present(controls: Controls): Piece;

  /** `target` is the element that was dropped on. */
  protected dropped?(data: object, target: HTMLElement): Promise<void>;

  /** `final` is false while someone is still typing. */
  protected edited?(field: HTMLInputElement, final: boolean): void;

  /** Is given what a button's action gave, unless that was refused. */
  protected acted?(result: unknown): unknown;

  protected pressing?(button: Button): void;

  protected isSettled?(requestId: string): boolean;

  protected showProblem(text: string): void {
    notify("warn", text);
  }

  /** The window whose children the windows that this one opens become. */
  // eslint-disable-next-line @typescript-eslint/prefer-return-this-type -- a prompt gives another window
  get host(): ChaseWindow | undefined {
    return this;
  }

  /** A refusal is put into words. Anything else is a bug. */
  protected readonly failed = (error: unknown): void => {
    if (!(error instanceof Refusal)) reportFailure(error);
    else if (error.code !== "failed") this.showProblem(say(error.reason));
  };

  async #act(work: () => unknown): Promise<void> {
    acting.push(this);
    try {
      await work();
    } catch (error) {
      this.failed(error);
    } finally {
      acting.splice(acting.indexOf(this), 1);
    }
  }

  /** Any number of calls in one task give one repaint. */
  repaint = (): void => {
    if (this.#repaintDue) return;
    this.#repaintDue = true;
    Promise.resolve(this.#pressed)
      .then(() => {
        this.#repaintDue = false;
        return this.render();
      })
      .catch(reportFailure);
  };

  /** It gives the focus back when it closes. */
  takeFocus(selector = ""): void {
    if (!this.element.matches(":focus-within")) this.#giveFocusBack = noteOpener(this.element.ownerDocument);
    focusFirstOf(...[`.ct-body ${selector}`, ".ct-body"].map((some) => this.element.querySelector<HTMLElement>(some)));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#giveFocusBack?.();
  }

  protected override _renderHTML(): Promise<Repaint> {
    for (const [key, request] of this.#waiting) if (this.isSettled?.(request)) this.#waiting.delete(key);
    this.#editedSinceRepaint = false;
    const controls = new Controls(new Form(this.entered, this.id), this.primarySubmits);
    return Promise.resolve({ html: renderHtml(this.present(controls)), controls });
  }

  protected override _replaceHTML({ html, controls }: Repaint, content: HTMLElement, options: RenderOptions): void {
    patch(content, html, (field) => this.entered.has(field));
    this.#shown = controls;
    for (const key of this.#waiting.keys()) this.#showWaiting(key, content);
    if (options.isFirstRender && this.dropped && game.user.isGM) this.#takeDrops(content);
  }

  #takeDrops(content: HTMLElement): void {
    const { DragDrop, TextEditor } = foundry.applications.ux;
    const drop = (event: DragEvent): void => {
      const data = Object(TextEditor.implementation.getDragEventData(event)) as object;
      void this.#act(() => this.dropped?.(data, event.target as HTMLElement));
    };
    new DragDrop.implementation({ callbacks: { drop } }).bind(content);
    // DragDrop binds each row that can be dragged, and rows come and go with every repaint.
    content.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const id = (target as Partial<HTMLElement>).closest?.<HTMLElement>("[data-runner]")?.dataset.runner;
      if (id) dataTransfer?.setData("text/plain", JSON.stringify({ type: RUNNER_DRAG, id }));
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchPointer(this.element);
    const on = (names: string, listener: (event: KeyboardEvent, target: HTMLInputElement) => void): void => {
      for (const name of names.split(" "))
        this.element.addEventListener(name, (event) =>
          listener(event as KeyboardEvent, event.target as HTMLInputElement),
        );
    };
    on("pointerdown", () => this.#hold());
    on("pointerup pointercancel keyup", () => setTimeout(() => this.#release?.()));
    on("keydown", (event, target) => this.#onKey(event, target));
    on("input", (_, field) => {
      this.entered.set(field.name, field.type === "checkbox" && !field.checked ? "" : field.value);
      this.#editedSinceRepaint = true;
      const react = this.#shown?.form.reactions.get(field.name);
      if (react) void this.#act(react);
      this.edited?.(field, false);
    });
    // A field also says "change" as a repaint takes it away, with text that the window may since have cleared.
    on("change", (_, field) => this.edited?.(field, true));
  }

  protected override async _preClose(options: RenderOptions): Promise<void> {
    await super._preClose(options);
    guardUnderPointer(this.element);
  }

  /** Foundry takes Tab for cycling tokens and Space for pausing, unless the window keeps them. */
  #onKey(event: KeyboardEvent, target: HTMLElement): void {
    if (!["Tab", " ", "Enter"].includes(event.key)) return;
    event.stopPropagation();
    // Enter in a field first says "change" and only then submits its form, which a repaint must not take away.
    if (event.key === " " || (event.key === "Enter" && target.matches("input"))) this.#hold();
    // A key that is held down presses a button once.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }

  #hold(): void {
    this.#release?.();
    this.#pressed = new Promise((resolve) => {
      this.#release = resolve;
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  }

  #showWaiting(key: string, within: HTMLElement): void {
    const button = within.querySelector(`[data-control="${CSS.escape(key)}"]`);
    const waiting = this.#waiting.has(key);
    if (button)
      Object.assign(button, { ariaBusy: waiting, ariaDisabled: waiting || !!this.#shown?.buttons.get(key)?.blocked });
  }

  async #press(key: string): Promise<void> {
    const button = this.#shown?.buttons.get(key);
    if (!button || this.#waiting.has(key)) return;
    const { element } = this;
    const request = foundry.utils.randomID();
    this.#waiting.set(key, request);
    this.#showWaiting(key, element);
    await this.#act(async () => {
      // What blocked a button may just have been corrected in a field. The action then checks for itself.
      if (button.blocked && !this.#editedSinceRepaint) throw new Refusal(button.blocked);
      this.pressing?.(button);
      const result = await button.press(request);
      await this.acted?.(result);
    });
    if (this.#waiting.get(key) === request) this.#waiting.delete(key);
    this.#showWaiting(key, element);
  }

  /** Each waits for the one before, and presses the button as that has left it. */
  async #pressInTurn(key: string): Promise<void> {
    await this.#repeated.add(async () => {
      await this.#press(key);
      await this.render();
    });
  }

  /** The second click of a double click is not a second action, unless the button `repeats`. */
  static #onPress(this: ChaseWindow, event: PointerEvent, target: HTMLElement): void {
    // A button that submits a form is pressed like any other.
    event.preventDefault();
    const key = target.dataset.control ?? "";
    if (this.#shown?.buttons.get(key)?.repeats) this.#pressInTurn(key).catch(reportFailure);
    else if (event.detail < 2) void this.#press(key);
  }
}
