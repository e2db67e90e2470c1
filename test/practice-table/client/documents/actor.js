import { applyChanges } from "../../common/changes.js";
import { DEFAULT_TOKEN } from "../../common/constants.js";
import { deepClone, getProperty } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { canvas, documentClasses, system } from "../state.js";
import { defineDocument, Document } from "./document.js";

export class Actor extends Document {
  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  get appliedEffects() {
    return this.effects.filter(({ disabled }) => !disabled);
  }

  get statuses() {
    return new Set(this.appliedEffects.flatMap(({ statuses }) => statuses));
  }

  async toggleStatusEffect(status) {
    const effect = this.effects.find(({ statuses }) => statuses.includes(status));
    await (effect?.delete() ?? this.createEmbeddedDocuments("ActiveEffect", [{ name: status, statuses: [status] }]));
  }

  getRollData() {
    return system.rollData(this);
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const isMine = (token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink);
    const tokens = canvas.scene?.tokens.filter(isMine) ?? [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    return new documentClasses.Token({ ...this.prototypeToken, actorId: this.id, ...data }, options);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const current = isBar ? held.value : held;
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), held.max) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  _receive(changes) {
    super._receive(changes);
    if (this.isToken) applyChanges(this.token._source.delta, changes);
  }

  _prepareCreation() {
    const source = this._source;
    const blank = system.actorTypes[source.type];
    if (!blank) throw new Error(`Actor validation errors: "${source.type}" is not a valid type`);
    source.system = applyChanges(deepClone(blank), source.system);
    source.prototypeToken.name ||= source.name;
    if (source.prototypeToken.texture.src === DEFAULT_TOKEN) source.prototypeToken.texture.src = source.img;
  }
}

export class Item extends Document {
  get actor() {
    return this.parent;
  }
}

export class ActiveEffect extends Document {}

defineDocument("ActiveEffect", ActiveEffect);
defineDocument("Actor", Actor);
defineDocument("Item", Item);
