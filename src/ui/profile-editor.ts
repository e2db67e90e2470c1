import { checkFormula, fillPaths, readCheck } from "../foundry/formulas";
import { healthOf } from "../foundry/health";
import { t } from "../foundry/i18n";
import { checkProfile, customProfiles } from "../foundry/profiles";
import { BANDS, profileOf, PURPOSES, type CustomProfile } from "../rules/dice/profile";
import { refuse } from "../rules/refusal";
import { attempt } from "./complaint";
import type { Values } from "./form";
import { confirmDeletion } from "./panel";
import type { Root } from "./helpers/register";
import { ChaseWindow, type Contents } from "./window";

type CustomCheck = CustomProfile["checks"][number];

/** Stands in for an actor that has a number at every path, so that a formula can be tried by itself. */
const ANY_NUMBER = "1";

function blankCheck(): CustomCheck {
  return { id: foundry.utils.randomID(), label: "", formula: "", use: "run" };
}

/** The paths that the editor suggests. Roll data can refer back to itself, so only the first few levels are searched. */
function numberPaths(data: unknown, depth = 4): string[] {
  return Object.entries(Object(data) as object).flatMap(([name, value]) => {
    if (typeof value === "number") return [name];
    return depth > 1 && typeof value === "object" ? numberPaths(value, depth - 1).map((path) => `${name}.${path}`) : [];
  });
}

/** A row left empty is no check. A path that one actor lacks is no reason to refuse a profile, but a bad formula is. */
function read(id: string, { bands, checks: rows, ...values }: Values): CustomProfile {
  const all = Object.entries(Object(rows) as Record<string, Partial<CustomCheck>>).map(([key, check]) => ({
    ...check,
    id: key,
  }));
  const checks = all.filter(({ label, formula }) => label ?? formula);
  if (checks.length === 0) refuse("editor.noChecks");
  for (const { label, formula } of checks) {
    if (!label || !formula) refuse("invalid.empty", { field: t(label ? "editor.formula" : "editor.checkName") });
    checkFormula(fillPaths(formula.replace(/@[\w.-]*\w/g, ANY_NUMBER), {}));
  }
  return checkProfile({ ...values, id, checks, bands: Object.values(Object(bands) as object) });
}

/** The window in which a GM defines dice of their own, and sees each check tried on an actor while typing it. */
export class ProfileEditor extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker-profiles",
    window: { title: "CHASE_TRACKER.settings.profiles.name" },
  };
  protected override readonly template = "profile-editor";

  /** Absent for a new profile, whose usual values are in the template. */
  #saved = customProfiles.all()[0];
  #checks = this.#saved?.checks ?? [blankCheck()];
  #note: { saved?: string; problem?: string } = {};

  constructor(readonly onSaved?: () => void) {
    super();
  }

  #load(id: string): void {
    for (const name of this.entered.keys()) if (name !== "actor") this.entered.delete(name);
    this.#saved = customProfiles.all().find((profile) => profile.id === id);
    this.#checks = this.#saved?.checks ?? [blankCheck()];
  }

  async #store(id: string, profile?: CustomProfile): Promise<void> {
    await customProfiles.put(id, profile);
    this.#load(id);
    this.#note = { saved: profile?.name };
    this.onSaved?.();
    this.repaint();
  }

  protected override contents({ form }: Root): Contents {
    const { id = foundry.utils.randomID(), name = "" } = this.#saved ?? {};
    const actor = game.actors.get(this.entered.get("actor") ?? "") ?? game.actors.contents[0];
    // The template calls these after it has declared the field that each one tries.
    const trying = (field: string, trial: (typed: string) => unknown) => (): object | undefined => {
      const typed = form.fields.get(field);
      const text = typed && form.text(typed).trim();
      return text ? attempt(() => trial(text)) : undefined;
    };
    const tryCheck = (check: CustomCheck) => (formula: string) =>
      readCheck(
        { ...check, formula, use: form.get(`checks.${check.id}.use`) as CustomCheck["use"] },
        actor?.getRollData() ?? {},
      );
    const tryHealth = (health: string): object =>
      (actor && healthOf(actor, { profile: { health } as CustomProfile }, { chase: "", runner: "" })) ??
      refuse("formula.missingPath", { path: health });
    return {
      profile: this.#saved,
      profiles: customProfiles.all(),
      actors: game.actors.contents.map((one) => ({ id: one.id, name: one.name })),
      actor: actor?.name,
      trials: {
        roll: trying("roll", checkFormula),
        advantage: trying("advantage", checkFormula),
        disadvantage: trying("disadvantage", checkFormula),
        health: trying("health", tryHealth),
      },
      checks: this.#checks.map((check) => ({ ...check, trial: trying(`checks.${check.id}.formula`, tryCheck(check)) })),
      note: this.#note,
      purposes: PURPOSES,
      bands: BANDS.slice(1).map((band, index) => ({
        band,
        from: profileOf({ profile: this.#saved ?? "d20" }).bands[index],
      })),
      paths: numberPaths(actor?.getRollData()),
      actions: {
        addCheck: () => (this.#checks = [...this.#checks, blankCheck()]),
        removeCheck: (removed: string) => (this.#checks = this.#checks.filter((check) => check.id !== removed)),
        save: (_, values) => this.#store(id, read(id, values())),
        discard: () => confirmDeletion(t("prepared.confirm", { name }), () => this.#store(id)),
      },
    };
  }

  protected override acted(): void {
    this.repaint();
  }

  protected override edited({ name, value }: HTMLInputElement): void {
    if (name === "profile") this.#load(value);
    this.#note = {};
    this.repaint();
  }

  protected override complain(problem: string): void {
    this.#note = { problem };
    this.repaint();
  }
}
