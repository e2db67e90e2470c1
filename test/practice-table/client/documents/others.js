import { canvas, documentClasses, game } from "../state.js";
import { defineDocument, Document } from "./document.js";
import { worldCollections } from "./uuid.js";

const AsyncFunction = (async () => {}).constructor;

export class Folder extends Document {
  /** Only what is directly inside. */
  get contents() {
    return worldCollections[this.type].filter((document) => document.folder === this);
  }

  getSubfolders(recursive = false) {
    const direct = game.folders.filter((folder) => folder.folder === this);
    return recursive ? direct.flatMap((folder) => [folder, ...folder.getSubfolders(true)]) : direct;
  }
}

export class Macro extends Document {
  async execute(scope = {}) {
    const { ChatMessage } = documentClasses;
    if (this.type === "chat") return ChatMessage.create({ content: this.command });
    const speaker = ChatMessage.getSpeaker();
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class JournalEntry extends Document {}
export class JournalEntryPage extends Document {}
export class Setting extends Document {}

for (const Class of [Folder, Macro, JournalEntry, JournalEntryPage, Setting]) defineDocument(Class.name, Class);
