import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.js";
import { applyMode, modeIn } from "../modes.js";
import { Roll } from "../roll.js";
import { canvas, CONFIG, documentClasses, game, isV14 } from "../state.js";
import { renderMessage } from "../ui/chat-card.js";
import { defineDocument, Document } from "./document.js";

export class ChatMessage extends Document {
  #rolls = { source: undefined, value: [] };

  static getSpeaker({ scene, actor, token, alias } = {}) {
    const named = token ?? (actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0]);
    const body = named instanceof documentClasses.Token ? named : named?.document;
    if (body)
      return { scene: body.parent.id, token: body.id, actor: body.actor?.id ?? null, alias: alias ?? body.name };
    const character = actor ?? game.user.character;
    const sceneId = (scene ?? canvas.scene)?.id ?? null;
    return { scene: sceneId, token: null, actor: character?.id ?? null, alias: alias ?? (character ?? game.user).name };
  }

  static getSpeakerActor(speaker) {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((one) => one?.toLowerCase() === wanted));
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name;
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get rolls() {
    const source = this._source.rolls;
    if (source !== this.#rolls.source) this.#rolls = { source, value: source.map((json) => Roll.fromJSON(json)) };
    return this.#rolls.value;
  }

  get isRoll() {
    return this._source.rolls.length > 0;
  }

  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return user.id === this._source.author ? LEVELS.OWNER : LEVELS.NONE;
  }

  renderHTML() {
    return renderMessage(this);
  }

  _prepareCreation(data, options) {
    const source = this._source;
    source.author ??= game.userId;
    source.timestamp ??= Date.now();
    if (this.isRoll && !("sound" in data)) source.sound = CONFIG.sounds.dice;
    const mode = modeIn(options);
    if (mode) applyMode(source, mode);
  }
}

ChatMessage[isV14 ? "applyMode" : "applyRollMode"] = applyMode;
defineDocument("ChatMessage", ChatMessage);
