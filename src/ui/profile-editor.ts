import { checkFormula, readCheck } from "../foundry/formulas";
import { healthOf } from "../foundry/health";
import { t } from "../foundry/i18n";
import { templatePath } from "../foundry/module";
import { checkProfile, customProfiles } from "../foundry/profiles";
import { BANDS, profileOf, PURPOSES, type CustomProfile } from "../rules/dice/profile";
import { signed } from "../rules/phrase";
import { refuse } from "../rules/refusal";
import { Complaint, complaintOf, type Control } from "./controls";
import { Form, type Field } from "./fields";
import { prompt } from "./prompt";
import { ChaseWindow } from "./window";

const FORMULAS = ["roll", "advantage", "disadvantage"] as const;
type CustomCheck = CustomProfile["checks"][number];

function blankCheck(): CustomCheck {
  return { id: foundry.utils.randomID(), label: "", formula: "", use: "run" };
}

function blankProfile(): CustomProfile {
  return {
    id: foundry.utils.randomID(),
    name: "",
    roll: "1d20",
    advantage: "2d20kh",
    disadvantage: "2d20kl",
    bands: profileOf({ profile: "d20" }).bands,
    checks: [blankCheck()],
  };
}

/** What trying something came to, as a note under its field. */
function trial(attempt: () => string): { text: string; failed: boolean } {
  try {
    return { text: attempt(), failed: false };
  } catch (error) {
    return { text: complaintOf(error), failed: true };
  }
}

/** The window in which a GM defines dice of their own, and sees each check tried on an actor while typing it. */
export class ProfileEditor extends ChaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "chase-tracker-profiles",
    window: { title: "CHASE_TRACKER.settings.profiles.name", icon: "fa-solid fa-dice", resizable: true },
    position: { width: 620 },
  };
  static override PARTS = { editor: { template: templatePath("profile-editor"), scrollable: [".ct-scroll"] } };

  /** Fields are named after their profile, so switching between profiles keeps what was typed in each. */
  readonly #form = new Form(this.id);
  #draft = blankProfile();
  #checks = new Map<string, CustomCheck[]>();
  #note = { text: "", failed: false };

  constructor(readonly onSaved?: () => void) {
    super();
  }

  #chosen(): CustomProfile {
    const profile = customProfiles.all().find(({ id }) => id === this.#form.text("profile")) ?? this.#draft;
    return { ...profile, checks: this.#checks.get(profile.id) ?? profile.checks };
  }

  #typedCheck({ id }: CustomCheck): CustomCheck {
    const text = (name: string): string => this.#form.text(`${id}-${name}`).trim();
    return {
      id,
      label: text("label"),
      formula: text("formula"),
      use: PURPOSES.find((use) => use === text("use")) ?? "run",
    };
  }

  /** A row left empty is no check. A path that one actor lacks is no reason to refuse a profile, but a bad formula is. */
  #read(profile: CustomProfile): CustomProfile {
    const text = (name: string, label: string): string =>
      this.#form.text(`${profile.id}-${name}`).trim() || refuse("invalid.empty", { field: label });
    const checks = profile.checks
      .map((check) => this.#typedCheck(check))
      .filter(({ label, formula }) => label || formula);
    for (const check of checks) {
      if (!check.label || !check.formula)
        refuse("invalid.empty", { field: t(check.label ? "editor.formula" : "editor.checkName") });
      checkFormula(
        check.formula
          .replace(/\(?@[\w.-]*\w\)?(\s*d(?=\d))/g, "1d")
          .replace(/d\(?@[\w.-]*\w\)?/g, "d6")
          .replace(/@[\w.-]*\w/g, "1"),
      );
    }
    if (checks.length === 0) throw new Complaint(t("editor.noChecks"));
    const bands = BANDS.slice(1).map(
      (band) => this.#form.number(`${profile.id}-${band}`) ?? refuse("invalid.empty", { field: t(`band.${band}`) }),
    );
    const formulas = Object.fromEntries(FORMULAS.map((name) => [name, text(name, t(`editor.${name}`))]));
    return checkProfile({
      id: profile.id,
      name: text("name", t("runner.name")),
      ...formulas,
      bands,
      checks,
      health: this.#form.text(`${profile.id}-health`).trim() || undefined,
    });
  }

  async #store(id: string, profile?: CustomProfile): Promise<void> {
    await customProfiles.put(id, profile);
    if (id === this.#draft.id) this.#draft = blankProfile();
    this.#form.set("profile", profile ? id : "");
    this.#note = { text: profile ? t("editor.saved", { name: profile.name }) : "", failed: false };
    this.onSaved?.();
    this.repaint();
  }

  #checkRow(profile: CustomProfile, check: CustomCheck, actor: Actor.Implementation | undefined): object {
    const field = (name: "label" | "formula" | "use", rest: Omit<Field, "name">): object =>
      this.#form.show({ name: `${check.id}-${name}`, value: check[name], ...rest });
    const fields = [
      field("label", { label: t("editor.checkName") }),
      field("formula", { label: t("editor.formula"), placeholder: "@abilities.dex.mod" }),
      field("use", {
        label: t("editor.use"),
        choices: PURPOSES.map((value) => ({ value, label: t(`purpose.${value}`) })),
      }),
    ];
    const typed = this.#typedCheck(check);
    const attempt = (): string => {
      const { bonus, extra } = readCheck(typed, actor?.getRollData() ?? {});
      return t("editor.gives", {
        name: actor?.name ?? "",
        value: extra ?? (typed.use === "armour" ? bonus : signed(bonus)),
      });
    };
    const remove = this.#changeChecks(
      profile,
      { key: `remove-${check.id}`, label: t("editor.removeCheck"), icon: "xmark", bare: true },
      profile.checks.filter(({ id }) => id !== check.id),
    );
    return { fields, remove, trial: typed.formula ? trial(attempt) : null };
  }

  #changeChecks({ id }: CustomProfile, looks: Omit<Control, "run">, checks: CustomCheck[]): object {
    const run = (): void => {
      this.#checks.set(id, checks);
      this.repaint();
    };
    return this.controls.add({ ...looks, run });
  }

  protected override contents(): object {
    const form = this.#form;
    const saved = customProfiles.all().map(({ id, name }) => ({ value: id, label: name }));
    const actors = game.actors.contents.map(({ id, name }) => ({ value: id, label: name }));
    const pickers = [
      form.show({
        name: "profile",
        label: t("editor.profile"),
        choices: [...saved, { value: "", label: t("editor.new") }],
      }),
      form.show({
        name: "actor",
        label: t("editor.actor"),
        choices: actors.length > 0 ? actors : [{ value: "", label: t("common.none") }],
      }),
    ];
    const profile = this.#chosen();
    const actor = game.actors.get(form.text("actor"));
    const own = (name: string, rest: Omit<Field, "name">, attempt?: (typed: string) => string): object => {
      const field = form.show({ name: `${profile.id}-${name}`, ...rest });
      const typed = form.text(`${profile.id}-${name}`).trim();
      return { ...field, trial: attempt && typed ? trial(() => attempt(typed)) : null };
    };
    const tryFormula = (formula: string): string => {
      checkFormula(formula);
      return "";
    };
    const tryHealth = (health: string): string => {
      const found = actor && healthOf(actor, { profile: { ...profile, health } }, { chase: "", runner: "" });
      return found
        ? t("editor.gives", { name: actor.name, value: found.value })
        : refuse("formula.missingPath", { path: health });
    };
    const remove = (): Promise<void> =>
      prompt({
        key: "delete",
        title: t("archive.delete"),
        intro: t("prepared.confirm", { name: profile.name }),
        buttons: [{ label: t("archive.delete"), icon: "trash", run: () => this.#store(profile.id) }],
      });
    return {
      pickers,
      name: own("name", { label: t("runner.name"), value: profile.name }),
      formulas: FORMULAS.map((name) => own(name, { label: t(`editor.${name}`), value: profile[name] }, tryFormula)),
      bands: BANDS.slice(1).map((band, index) =>
        own(band, { kind: "number", label: t(`band.${band}`), value: profile.bands[index] }),
      ),
      checks: profile.checks.map((check) => this.#checkRow(profile, check, actor)),
      addCheck: this.#changeChecks(profile, { key: "add-check", label: t("editor.addCheck"), icon: "plus" }, [
        ...profile.checks,
        blankCheck(),
      ]),
      health: own(
        "health",
        {
          label: t("editor.health"),
          value: profile.health,
          placeholder: t("common.optional"),
          hint: t("editor.healthHint"),
        },
        tryHealth,
      ),
      note: this.#note,
      controls: [
        ...(profile.id === this.#draft.id
          ? []
          : [{ key: "delete", label: t("archive.delete"), icon: "trash", run: remove }]),
        {
          key: "save",
          label: t("common.save"),
          icon: "check",
          primary: true,
          run: () => this.#store(profile.id, this.#read(profile)),
        },
      ].map(this.controls.add),
    };
  }

  protected override edited(field: HTMLInputElement): void {
    this.#form.enter(field);
    this.#note = { text: "", failed: false };
    this.repaint();
  }

  protected override complain(text: string): void {
    this.#note = { text, failed: true };
    this.repaint();
  }
}
