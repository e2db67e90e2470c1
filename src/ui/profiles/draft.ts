import type { STARTING_POINTS } from "../../dice/games";
import { PURPOSES, type CustomCheck, type CustomProfile, type VariantId } from "../../dice/profile";
import { customProfiles } from "../../foundry/storage/profiles";
import { keepUnsavedProfiles, unsavedProfiles, type UnsavedProfile } from "../../foundry/storage/unsaved-profiles";
import type { Entered } from "../parts/form";

// A profile that is being written. What is typed for each is kept apart, so nothing is lost by looking at another
// profile, by closing the window or by a reload.

export type StartingPoint = keyof typeof STARTING_POINTS | VariantId;

/** One line of the editor: a check that the profile has, or a purpose that it has none for yet. */
export type CheckRow = Pick<CustomCheck, "id" | "use"> & Partial<CustomCheck>;

/** The fields of every draft, each under its draft's id. */
export const TYPED: Entered = new Map();

export class ProfileDraft {
  /** How many successes the GM has added to those of a game, or taken away, by the game's name in `field`. */
  readonly successCounts = new Map<string, number>();
  /** What the sample actors have suggested so far, by the kind of dice and the row. */
  readonly suggested = new Map<string, Pick<CustomCheck, "label" | "formula">>();
  /** The preset that a new one was first offered, which looking at another actor must not change. */
  start?: string;
  readonly #added: CheckRow[] = [];

  /** `source` fills the fields that nobody has typed in: a saved profile, or one from a file. A new one has none. */
  constructor(
    readonly id: string,
    public source?: CustomProfile,
  ) {}

  /** The name of one of its fields. */
  field(...parts: (string | number)[]): string {
    return [this.id, ...parts].join(".");
  }

  /** A row for every purpose, in their usual order. Only a sum can meet an armour class. */
  rows(isSummed: boolean): CheckRow[] {
    const checks = this.source?.checks ?? [];
    const usual = PURPOSES.flatMap((use): CheckRow[] => {
      const own = checks.filter((check) => check.use === use);
      const isFree = !checks.some(({ id }) => id === use);
      return own.length > 0 || (use === "armour" && !isSummed) ? own : [{ id: isFree ? use : `${use}-check`, use }];
    });
    return [...usual, ...this.#added];
  }

  addRow(): CheckRow {
    const row: CheckRow = { id: foundry.utils.randomID(), use: "run" };
    this.#added.push(row);
    return row;
  }

  get #typed(): [name: string, text: string][] {
    return [...TYPED].filter(([name]) => name.startsWith(this.field("")));
  }

  get isChanged(): boolean {
    const changes = this.#typed.length + this.successCounts.size + this.#added.length;
    return changes > 0 || (!!this.source && !isSaved(this.id));
  }

  get unsaved(): UnsavedProfile {
    const { id, source, start } = this;
    const [successCounts, suggested] = [[...this.successCounts], [...this.suggested]];
    return { id, source, start, successCounts, suggested, typed: this.#typed, added: this.#added };
  }

  static restore({ id, source, start, successCounts, suggested, typed, added }: UnsavedProfile): void {
    const draft = new ProfileDraft(id, source);
    draft.start = start;
    draft.#added.push(...added);
    for (const [name, count] of successCounts) draft.successCounts.set(name, count);
    for (const [row, number] of suggested) draft.suggested.set(row, number);
    for (const [name, text] of typed) TYPED.set(name, text);
    drafts.set(id, draft);
  }

  discard(): void {
    for (const [name] of this.#typed) TYPED.delete(name);
    drafts.delete(this.id);
  }
}

const drafts = new Map<string, ProfileDraft>();

export function isSaved(id: string): boolean {
  return customProfiles.all().some((profile) => profile.id === id);
}

export function beginDraft(source?: CustomProfile): ProfileDraft {
  const draft = new ProfileDraft(source?.id ?? foundry.utils.randomID(), source);
  drafts.set(draft.id, draft);
  return draft;
}

/** After a reload, it brings back what was kept, and turns to the last of that. */
export function restoreDrafts(): void {
  if (drafts.size > 0) return;
  for (const unsaved of unsavedProfiles()) {
    ProfileDraft.restore(unsaved);
    TYPED.set("profile", unsaved.id);
  }
}

/** The one that is showing comes last. */
export async function keepDrafts(): Promise<void> {
  const changed = [...drafts.values()].filter(({ isChanged }) => isChanged).map(({ unsaved }) => unsaved);
  const rank = ({ id }: UnsavedProfile): number => Number(id === TYPED.get("profile"));
  await keepUnsavedProfiles(changed.toSorted((a, b) => rank(a) - rank(b)));
}

/** One for each saved profile, any that came from a file, and last of all a new one. */
export function allDrafts(): ProfileDraft[] {
  for (const draft of drafts.values()) if (draft.source && !draft.isChanged) draft.discard();
  // Another GM may have saved a profile since it was opened here.
  const saved = customProfiles.all().map((profile) => {
    const draft = drafts.get(profile.id) ?? beginDraft(profile);
    draft.source = profile;
    return draft;
  });
  const unsaved = [...drafts.values()].filter((draft) => !saved.includes(draft));
  return [...saved, ...unsaved.filter(({ source }) => source), unsaved.find(({ source }) => !source) ?? beginDraft()];
}
