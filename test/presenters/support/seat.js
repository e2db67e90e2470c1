import { parseHTML } from "linkedom";
import { Refusal } from "../../../src/basics/refusal";
import { say } from "../../../src/foundry/i18n";
import { getChase } from "../../../src/foundry/storage/store";
import { resolveTerrain } from "../../../src/foundry/tables/terrains";
import { Controls } from "../../../src/ui/parts/controls";
import { Form } from "../../../src/ui/parts/form";
import { renderHtml } from "../../../src/ui/parts/render";
import { SetupDraft } from "../../../src/ui/setup/draft";
import { setupPage } from "../../../src/ui/setup/page";
import { Highlights } from "../../../src/ui/stage/highlights";
import { chasePage } from "../../../src/ui/tracker/page";
import { trackerFor } from "../../../src/ui/windows/live-tracker";
import { diceConfig, fixDice, seedDice } from "../../practice-table/common/dice/config.js";

/** For each page that was laid out: the seat, the window and the controls that it came from. */
const origins = new WeakMap();
export const originOf = (element) => origins.get(element.ownerDocument);

export function parse(html) {
  const { body } = parseHTML(`<html><body>${html}</body></html>`).document;
  // The parser begins a new text node at each entity.
  body.normalize();
  return body;
}

/** One user, with their own dice, tracker and prompts. A window is laid out afresh whenever it is looked at. */
export class Seat {
  /** What they were told when a press in the tracker was refused. */
  notices = [];
  prompts = [];
  #tracker = { entered: new Map(), local: {} };
  #highlights = new Highlights();
  #dice;

  constructor(name, chaseId) {
    this.user = game.users.get(name);
    this.chaseId = chaseId;
    seedDice(1);
    this.#dice = diceConfig.randomUniform;
  }

  #sit() {
    Object.assign(game, { seat: this, user: this.user });
    diceConfig.randomUniform = this.#dice;
  }

  fixDice(faces) {
    this.#sit();
    fixDice(faces);
    this.#dice = diceConfig.randomUniform;
  }

  async acting(work) {
    const earlier = game.seat;
    this.#sit();
    try {
      return await work();
    } finally {
      if (earlier) earlier.#sit();
    }
  }

  #layOut(window, present) {
    this.#sit();
    const controls = new Controls(new Form(window.entered, "window"));
    const page = parse(renderHtml(present(controls)));
    origins.set(page.ownerDocument, { seat: this, window, controls });
    return page;
  }

  get tracker() {
    const trackerWith = (controls) => trackerFor(getChase(this.chaseId()), this.#tracker.local, controls, () => {});
    return this.#layOut(this.#tracker, (controls) =>
      chasePage(trackerWith(controls), {}, { highlights: this.#highlights }),
    );
  }

  /** Opens the set-up, with these runners on each side. Its Start button gives its input to `start`. */
  async setUp(sides, started) {
    this.#sit();
    const entered = new Map();
    const draft = new SetupDraft(entered, await resolveTerrain("urban"), () => {});
    for (const [side, runners] of Object.entries(sides)) await draft.add(runners, side);
    this.prompts.push({ entered, lasting: true, present: (controls) => setupPage(controls, draft, { started }) });
  }

  /** The newest prompt, or the set-up. Its `problem` is why its last press was refused. */
  get prompt() {
    const window = this.prompts.at(-1);
    if (!window) throw new Error(`No prompt is open. ${this.notices.join(" ")}`);
    return Object.assign(this.#layOut(window, window.present), { problem: window.problem });
  }

  open({ present }) {
    this.prompts.push({ present, entered: new Map() });
  }

  /** Does what the window does when one of its buttons is pressed. */
  async press(window, button) {
    try {
      if (button.blocked) throw new Refusal(button.blocked);
      if (window.local && button.pressed === undefined) window.local.menu = undefined;
      const result = await this.acting(() => button.press(foundry.utils.randomID()));
      if (result !== false && !window.lasting) this.prompts = this.prompts.filter((prompt) => prompt !== window);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (window.local) this.notices.push(say(error.reason));
      else window.problem = say(error.reason);
    }
  }
}
