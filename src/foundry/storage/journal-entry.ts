import { notify, t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";
import { whileOnline } from "../transport/connection";
import type { StoredChase } from "./stored-chase";

// A chase's own journal entry. It has the chase's id, so that every GM finds it and no two can make it.

const queue = new foundry.utils.Semaphore(1);

/** Tells whether a page is still as it was saved. The server may respell HTML, so it is parsed first. */
function fingerprintOf(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  let hash = 0;
  for (const letter of template.innerHTML.replace(/\s+/g, " ").trim())
    hash = (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) | 0;
  return hash.toString(36);
}

/** Two chases can be alike in everything that a name tells. */
function unusedName(name: string): string {
  let [unused, number] = [name, 1];
  while (game.journal.getName(unused)) unused = t("prepared.copyName", { name, number: ++number });
  return unused;
}

async function write(
  { id, timeline }: StoredChase,
  name: string,
  content: string,
): Promise<JournalEntry.Stored | undefined> {
  const story = fingerprintOf(content);
  const told = { text: { content }, flags: { [MODULE_ID]: { story } } };
  const page = { name, type: "text" as const, ...told };
  if (!game.journal.has(id)) {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    await JournalEntry.create({ _id: id, name: unusedName(name), ownership, pages: [page] }, { keepId: true }).catch(
      (error: unknown) => {
        // Another GM may have been quicker.
        if (!game.journal.has(id)) throw error;
      },
    );
  }
  const journal = game.journal.get(id);
  if (!journal) return undefined;
  const ours = journal.pages.filter((one) => "story" in flagsOf(one));
  const untouched = ours.find((one) => flagsOf(one).story === fingerprintOf(one.text.content ?? ""));
  if (untouched) await untouched.update(told);
  else if (!ours.some((one) => flagsOf(one).story === story)) {
    const sort = Math.max(0, ...journal.pages.map((one) => one.sort)) + 1;
    // Two GMs who add this page at once give it the same id.
    const keepId = !journal.pages.has(timeline.last);
    await journal
      .createEmbeddedDocuments("JournalEntryPage", [{ _id: timeline.last, ...page, sort }], { keepId })
      .catch((error: unknown) => {
        if (!journal.pages.some((one) => flagsOf(one).story === story)) throw error;
      });
    if (ours.length > 0) notify("info", t("recap.keptEdits"));
  }
  return journal;
}

/** Puts the story in the chase's entry. A page that has been edited is the GM's, and a new story then gets another. */
export function keepStory(chase: StoredChase, name: string, content: string): Promise<JournalEntry.Stored | undefined> {
  return queue.add(() => whileOnline(() => write(chase, name, content)));
}
