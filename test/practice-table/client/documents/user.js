import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_ROLES } from "../../common/constants.js";
import { game } from "../state.js";
import { strictClass } from "../strict.js";
import { defineDocument, Document } from "./document.js";

export const activeUserIds = new Set();

class Color {
  constructor(css) {
    this.css = css;
  }

  toString() {
    return this.css;
  }

  toJSON() {
    return this.css;
  }
}

strictClass(Color);

export class User extends Document {
  targets = new Set();

  get active() {
    return activeUserIds.has(this.id);
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  get color() {
    return new Color(this._source.color);
  }

  hasRole(role, { exact = false } = {}) {
    const needed = USER_ROLES[role] ?? role;
    return exact ? this.role === needed : this.role >= needed;
  }

  getUserLevel(user = game.user) {
    return user.id === this.id ? LEVELS.OWNER : LEVELS.NONE;
  }
}

defineDocument("User", User);
