import { defineDocument, Document } from "./document.js";

export class Combat extends Document {
  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }

  get visible() {
    return true;
  }

  get started() {
    return this.round > 0;
  }

  get turns() {
    return this.combatants.contents.sort((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0);
  }

  /** Only the combats of the scene in view give way. */
  activate() {
    const others = game.combats.combats.filter((combat) => combat.active && combat !== this);
    const changes = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    return this.constructor.updateDocuments(changes);
  }

  async startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
}

/** Nothing keeps one token from being in a combat twice, and a hidden token does not hide its combatant. */
export class Combatant extends Document {
  get token() {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get name() {
    return this._source.name || (this.token ?? this.actor)?.name || "Unknown Participant";
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
}

defineDocument("Combat", Combat);
defineDocument("Combatant", Combatant);
