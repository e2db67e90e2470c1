import { applyChanges } from "../../common/changes.js";
import { DEFAULT_TOKEN } from "../../common/constants.js";
import { deepClone, getProperty } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { canvas, documentClasses, system } from "../state.js";
import { statusEffect } from "../status-effects.js";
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

  /** It only sees the effect with the status's fixed id or, if it has none, effects with that status alone. */
  async toggleStatusEffect(id, { active } = {}) {
    const status = statusEffect(id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects
      .filter(({ _id, statuses }) => (status._id ? _id === status._id : statuses.length === 1 && statuses[0] === id))
      .map(({ _id }) => _id);
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = { _id: status._id, name: i18n.localize(status.name), statuses: [id, ...(status.statuses ?? [])] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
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
