import { refuse } from "../../basics/refusal";
import type { CustomProfile } from "../../dice/profile";
import { playersOf } from "../../foundry/actors/documents";
import { numbersOn } from "../../foundry/actors/numbers";
import { notify, t } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { preferDice } from "../../foundry/storage/last-setup";
import { exportProfile, readProfileFile } from "../../foundry/storage/profile-files";
import { checkProfile, deleteProfile, saveProfile } from "../../foundry/storage/profiles";
import { explained, type Controls } from "../parts/controls";
import type { Field, Form } from "../parts/form";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { confirmDeletion, confirming } from "../parts/prompt";
import { ChaseWindow, type RenderOptions } from "../parts/window";
import { diceFields } from "./dice-fields";
import { allDrafts, beginDraft, isSaved, keepDrafts, restoreDrafts, TYPED, type ProfileDraft } from "./draft";
import { healthRow, purposeRow } from "./picker";

const editorPiece = layout<{
  heading: Pieces;
  dice: Pieces;
  checksTitle: string;
  actor: Piece;
  rows: Pieces;
  adder: Piece;
  note?: string;
  isProblem?: boolean;
  buttons: Pieces;
}>("profiles/window");

/** It opens on a selected token's actor, or else on a player's, since those have the fullest sheets. */
function actorField(form: Form): Field<Actor.Stored | undefined> {
  const all = game.actors.contents;
  const selected = canvas.ready ? canvas.tokens?.controlled.map(({ document }) => document.actorId) : [];
  const heroes = all.filter((actor) => playersOf(actor).length > 0);
  const initial = (heroes.find(({ id }) => selected?.includes(id)) ?? heroes[0])?.id;
  const actors = all.map((actor) => ({ id: actor.id, value: actor, label: actor.name }));
  const choices = actors.length > 0 ? actors : [{ value: undefined, label: t("common.none") }];
  return form.choice<Actor.Stored | undefined>("actor", t("editor.actor"), choices, {
    initial,
    hint: t("editor.actorHint"),
  });
}

/** The window in which a GM defines dice of their own. */
export class ProfileEditor extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker-profiles",
    window: { title: "CHASE_TRACKER.settings.profiles.name" },
    position: { top: 24 },
  };

  override readonly entered = TYPED;
  #unfolded: string | undefined;
  #note: { text?: string; isProblem?: boolean } = {};

  /** `onChanged` is given the profile that was saved, or nothing if one was deleted. */
  constructor(readonly onChanged?: (saved?: CustomProfile) => unknown) {
    super();
    restoreDrafts();
  }

  /** Shows what another GM has saved, which the next Save here must keep. */
  static follow({ key }: { key: string }): void {
    const editor = foundry.applications.instances.get(ProfileEditor.DEFAULT_OPTIONS.id);
    if (key === `${MODULE_ID}.profiles` && editor instanceof ProfileEditor) editor.repaint();
  }

  #show(id: string | undefined, text?: string): void {
    if (id === undefined) this.entered.delete("profile");
    else this.entered.set("profile", id);
    this.#unfold(undefined);
    this.#note = { text };
    this.repaint();
  }

  #unfold = (row: string | undefined): void => {
    this.#unfolded = row;
    this.entered.delete("search");
  };

  async #save(draft: ProfileDraft, profile: CustomProfile): Promise<void> {
    const isFirstSaving = !isSaved(profile.id);
    await saveProfile(profile);
    // It was made for this world, so the set-up opens on it from now on.
    if (isFirstSaving) await preferDice(profile.id);
    draft.discard();
    this.#show(profile.id, t("editor.saved", { name: profile.name }));
    await this.onChanged?.(profile);
  }

  async #delete(draft: ProfileDraft): Promise<void> {
    await deleteProfile(draft.id);
    draft.discard();
    this.#show(undefined);
    await this.onChanged?.();
  }

  /** One that cannot be saved as it is, as when its name is taken, stays open to be corrected. */
  async #import(file: File): Promise<void> {
    const profile = await readProfileFile(file);
    const draft = beginDraft(profile);
    this.#show(draft.id);
    await this.#save(draft, profile);
  }

  #chooseFile(): void {
    const input = Object.assign(this.element.ownerDocument.createElement("input"), { type: "file", accept: ".json" });
    input.addEventListener("change", () => {
      const [file] = input.files ?? [];
      if (file) this.#import(file).catch(this.failed);
    });
    input.click();
  }

  #buttons(controls: Controls, draft: ProfileDraft, profile: () => CustomProfile): Pieces {
    const discard = (): void => {
      draft.discard();
      this.#show(draft.id);
    };
    const askToDelete = (): Promise<void> =>
      confirmDeletion(t("prepared.confirm", { name: draft.source?.name ?? "" }), () => this.#delete(draft));
    return [
      controls.button({ ...explained("editor.import"), icon: "file-import", press: () => this.#chooseFile() }),
      controls.button({
        ...explained("editor.export"),
        icon: "file-export",
        press: () => exportProfile(checkProfile(profile())),
      }),
      draft.isChanged && controls.button({ label: t("editor.discard"), icon: "rotate-left", press: discard }),
      isSaved(draft.id) && controls.button({ label: t("archive.delete"), icon: "trash", press: askToDelete }),
      controls.button({ ...confirming(), press: () => this.#save(draft, profile()) }),
    ];
  }

  protected override present(controls: Controls): Piece {
    const { form } = controls;
    const drafts = allDrafts().map((value) => {
      const name = value.source?.name ?? t("editor.new");
      return { id: value.id, value, label: value.isChanged && value.source ? t("editor.unsaved", { name }) : name };
    });
    const which = form.choice("profile", t("editor.profile"), drafts, { onChoose: () => this.#unfold(undefined) });
    const draft = which.read();
    const name = form.text(draft.field("name"), t("runner.name"), { value: draft.source?.name ?? game.system.title });
    const sample = actorField(form);
    const actor = sample.read();
    const found = actor ? numbersOn(actor) : [];
    const dice = diceFields(controls, draft, found);
    const { family } = dice;
    const picking = { draft, family, actor, found, unfolded: this.#unfolded, unfold: this.#unfold };
    const checks = draft.rows(family === "sum").map((row) => purposeRow(controls, picking, row));
    const health = healthRow(controls, picking);
    const profile = (): CustomProfile => {
      const picked = checks.flatMap((check) => check.read() ?? []);
      const own = dice.read();
      // Without a game's average, there would be nothing to roll.
      if (picked.length === 0 && !("game" in own)) refuse("editor.noChecks");
      return { id: draft.id, name: name.require(), ...own, checks: picked, ...health.read() };
    };
    return editorPiece({
      heading: [which, name],
      dice: dice.items,
      checksTitle: t("editor.checks"),
      actor: sample,
      rows: [checks.map(({ items }) => items), health.items],
      adder: controls.button({
        label: t("editor.addCheck"),
        icon: "plus",
        press: () => this.#unfold(draft.addRow().id),
      }),
      note: this.#note.text,
      isProblem: this.#note.isProblem,
      buttons: this.#buttons(controls, draft, profile),
    });
  }

  protected override acted(): void {
    this.repaint();
  }

  protected override edited(): void {
    this.#note = {};
    this.repaint();
  }

  protected override showProblem(text: string): void {
    this.#note = { text, isProblem: true };
    this.repaint();
  }

  /** Every change repaints. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    await keepDrafts();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (allDrafts().some(({ isChanged }) => isChanged)) notify("info", t("editor.kept"));
  }
}
