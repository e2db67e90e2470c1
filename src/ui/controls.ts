import { reasonOf } from "../rules/refusal";
import { notify, say } from "../foundry/i18n";

/** A button. */
export interface Control {
  /** Stays the same across repaints, which is how focus and the waiting state find the button again. */
  key: string;
  label: string;
  icon?: string;
  /** What it does, in a line. */
  hint?: string;
  /** More for the tooltip. */
  detail?: string;
  /** Why it cannot be used now. */
  blocked?: string;
  odds?: string;
  /** Shows only the icon. */
  bare?: boolean;
  primary?: boolean;
  /** For a switch, whether it is on. */
  pressed?: boolean;
  /** Is given an id for the request that it may send. */
  run: (requestId: string) => unknown;
}

/** A sentence with the buttons that answer it. */
export interface Notice {
  icon: string;
  text: string;
  quote?: string;
  urgent?: boolean;
  controls: Shown[];
}

export interface Shown extends Omit<Control, "run"> {
  domId: string;
  tooltip: string;
  isSwitch: boolean;
  waiting: boolean;
}

/** A refusal that has already been put into words. */
export class Complaint extends Error {}

export function complaintOf(error: unknown): string {
  return error instanceof Complaint ? error.message : say(reasonOf(error));
}

/** The buttons of one window. */
export class Controls {
  #current = new Map<string, Control>();
  #next = new Map<string, Control>();
  /** The request that each pressed button waits for. */
  readonly #waiting = new Map<string, string>();

  constructor(readonly prefix: string) {}

  /** Starts on the next repaint's buttons. Those on screen keep working until `commit`. */
  begin(isSettled: (requestId: string) => boolean = () => false): void {
    this.#next = new Map();
    for (const [key, request] of this.#waiting) if (isSettled(request)) this.#waiting.delete(key);
  }

  commit(root: HTMLElement): void {
    this.#current = this.#next;
    this.#showWaiting(root);
  }

  add = (control: Control): Shown => {
    const { run: _run, ...shown } = control;
    const { key, label, hint, detail, blocked, bare, pressed } = control;
    this.#next.set(key, control);
    const tooltip = [bare ? label : "", blocked ?? hint, blocked ? "" : detail].filter(Boolean).join("\n");
    const domId = `${this.prefix}-${key.replace(/[^a-z0-9-]/gi, (character) => `_${character.charCodeAt(0)}_`)}`;
    return { ...shown, domId, tooltip, isSwitch: pressed !== undefined, waiting: this.#waiting.has(key) };
  };

  #showWaiting(root: HTMLElement): void {
    for (const button of root.querySelectorAll<HTMLElement>("[data-control]")) {
      const key = button.dataset.control ?? "";
      const waiting = this.#waiting.has(key);
      if (waiting === (button.ariaBusy === "true")) continue;
      button.ariaBusy = String(waiting);
      button.ariaDisabled = String(waiting || this.#current.get(key)?.blocked !== undefined);
    }
  }

  async press(
    key: string,
    root: HTMLElement,
    onComplaint = (text: string): void => notify("warn", text),
  ): Promise<void> {
    const control = this.#current.get(key);
    if (!control || this.#waiting.has(key)) return;
    if (control.blocked !== undefined) {
      onComplaint(control.blocked);
      return;
    }
    const request = foundry.utils.randomID();
    this.#waiting.set(key, request);
    this.#showWaiting(root);
    try {
      await control.run(request);
    } catch (error) {
      onComplaint(complaintOf(error));
    } finally {
      if (this.#waiting.get(key) === request) this.#waiting.delete(key);
      this.#showWaiting(root);
    }
  }
}
