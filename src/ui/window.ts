import { notify } from "../foundry/i18n";
import { complaintOf, Controls } from "./controls";
import { loadPartials } from "./templates";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;

/** A repaint between press and release would swallow the click, so it waits, though never for longer than this. */
const LONGEST_PRESS_MS = 1000;
const FOCUSABLE = "button, input, select, textarea";

function isTextField(element: Element | null): element is HTMLInputElement {
  // Not instanceof: a detached window's elements belong to another document.
  return element?.matches("input[type=text], textarea") ?? false;
}

/** What all the module's windows share: buttons, drops, and repaints that do not disturb whoever is using them. */
export abstract class ChaseWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["chase-tracker"],
    actions: { press: ChaseWindow.#onPress },
  };

  readonly controls = new Controls(this.id);
  #pressed: Promise<void> | undefined;
  #release: (() => void) | undefined;
  #repaintDue = false;
  #restoreFocus: (() => void) | undefined;

  protected abstract contents(): object;

  /** Set by windows that take drops. `target` is the element that was dropped on. */
  protected dropped?(data: object, target: HTMLElement): Promise<void>;

  /** Set by windows with fields. `final` is false while someone is still typing. */
  protected edited?(field: HTMLInputElement, final: boolean): void;

  protected isSettled?(requestId: string): boolean;

  protected complain(text: string): void {
    notify("warn", text);
  }

  /** Any number of calls in one task give one repaint. */
  repaint(): void {
    if (this.#repaintDue) return;
    this.#repaintDue = true;
    void Promise.resolve(this.#pressed).then(() => {
      this.#repaintDue = false;
      return this.render();
    });
  }

  async press(key: string): Promise<void> {
    await this.controls.press(key, this.element, (text) => this.complain(text));
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    this.controls.begin((request) => this.isSettled?.(request) ?? false);
    return this.contents();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("pointerdown", () => this.#hold());
    element.addEventListener("keydown", (event) => this.#onKey(event));
    for (const name of ["pointerup", "pointercancel", "keyup"])
      element.addEventListener(name, () => setTimeout(this.#release ?? Boolean));
    for (const name of ["input", "change"])
      element.addEventListener(name, ({ target }) => this.edited?.(target as HTMLInputElement, name === "change"));
  }

  /** Foundry takes Tab for cycling tokens and Space for pausing, unless the window keeps them. */
  #onKey(event: KeyboardEvent): void {
    if (!["Tab", " ", "Enter"].includes(event.key)) return;
    event.stopPropagation();
    const target = event.target as HTMLElement;
    if (event.key === " " && target.matches("button")) this.#hold();
    const submits = target.matches("input") ? target.closest<HTMLElement>("[data-enter]")?.dataset.enter : undefined;
    if (event.key === "Enter" && submits && !event.isComposing) {
      event.preventDefault();
      void this.press(submits);
    }
  }

  #hold(): void {
    this.#release?.();
    this.#pressed = new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_PRESS_MS);
      this.#release = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  protected override _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._preSyncPartState(partId, next, prior, state);
    const focused = prior.querySelector(":focus");
    const group = focused?.closest("[data-group]")?.getAttribute("data-group");
    const { value, selectionStart, selectionEnd } = isTextField(focused)
      ? focused
      : { value: undefined, selectionStart: 0, selectionEnd: 0 };
    this.#restoreFocus = (): void => {
      if (!focused) return;
      const same = focused.id ? next.querySelector<HTMLElement>(`#${CSS.escape(focused.id)}`) : null;
      // When the button is gone, the keyboard stays where it was working instead of falling out of the window.
      const near = next.querySelector<HTMLElement>(`[data-group="${CSS.escape(group ?? "")}"] :is(${FOCUSABLE})`);
      (same ?? near ?? next).focus({ preventScroll: true });
      if (value !== undefined && isTextField(same) && same.value === value)
        same.setSelectionRange(selectionStart, selectionEnd);
    };
    for (const moving of next.querySelectorAll<HTMLElement>("[data-slide]")) {
      const was = prior.querySelector<HTMLElement>(`[data-slide="${CSS.escape(moving.dataset.slide ?? "")}"]`);
      if (was) moving.style.setProperty("--from", was.style.getPropertyValue("--at"));
    }
  }

  protected override _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._syncPartState(partId, next, prior, state);
    this.#restoreFocus?.();
    this.#restoreFocus = undefined;
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    this.controls.commit(element);
    if (!this.dropped || !game.user.isGM) return;
    const drop = (event: DragEvent): void => {
      const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      this.dropped?.(Object(data) as object, event.target as HTMLElement).catch((error: unknown) =>
        this.complain(complaintOf(error)),
      );
    };
    new foundry.applications.ux.DragDrop.implementation({ callbacks: { drop } }).bind(element);
  }

  /** The second click of a double click is not a second action. */
  static #onPress(this: ChaseWindow, event: PointerEvent, target: HTMLElement): void {
    if (event.detail < 2) void this.press(target.dataset.control ?? "");
  }
}
