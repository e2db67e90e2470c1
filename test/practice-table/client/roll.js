import { Roll as DiceRoll } from "../common/dice/roll.js";
import { element } from "./html.js";
import { applyMode, modeIn } from "./modes.js";
import { CONFIG, documentClasses, game } from "./state.js";
import { strictClass } from "./strict.js";

strictClass(DiceRoll);

function showDie(die) {
  const faces = die.results.map(({ result, active }) =>
    element("li", { class: `roll die d${die.faces}${active ? "" : " discarded"}` }, String(result)),
  );
  return element("ol", { class: "dice-rolls" }, faces);
}

export class Roll extends DiceRoll {
  /** Stored data names its class, which must be one of `CONFIG.Dice.rolls`. */
  static fromData(data) {
    const Class = [this, ...CONFIG.Dice.rolls].find(({ name }) => name === (data.class ?? this.name));
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    return DiceRoll.fromData.call(Class, data);
  }

  async render({ flavor, isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const result = element(
      "div",
      { class: "dice-result" },
      element("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula),
      !isPrivate && element("div", { class: "dice-tooltip" }, this.dice.map(showDie)),
      element("div", { class: "dice-total" }, isPrivate ? "?" : String(Math.round(this.total * 100) / 100)),
    );
    const heading = flavor && !isPrivate && element("div", { class: "dice-flavor" }, flavor);
    return element("div", { class: "dice-roll" }, heading, result).outerHTML;
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    const data = { author: game.user.id, sound: CONFIG.sounds.dice, ...messageData };
    applyMode(data, modeIn(options));
    if (!this._evaluated) await this.evaluate({ allowInteractive: !data.blind });
    Object.assign(data, { content: data.content ?? String(this.total), rolls: [this] });
    const { ChatMessage } = documentClasses;
    return create ? ChatMessage.create(data) : new ChatMessage(data).toObject();
  }
}
