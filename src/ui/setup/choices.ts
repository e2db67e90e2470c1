import * as v from "valibot";
import { t, unitOf } from "../../foundry/i18n";
import { liveLookups } from "../../foundry/lookups";
import { MODULE_ID } from "../../foundry/module";
import { defaultProfile, findProfile, getProfile } from "../../foundry/profiles";
import { defaultShift, homeScene, type StartInput } from "../../foundry/start";
import { shippedUuid } from "../../foundry/terrains";
import { BALANCES } from "../../rules/clock/balance";
import type { Dice } from "../../rules/dice/profile";
import { courseFor, fieldOf, LENGTHS, type Field as Runners, type Length } from "../../rules/distance/pacing";
import { bySide } from "../../rules/fields";
import { reasonOf, refuse } from "../../rules/refusal";
import { CLOCK_DICE, DEFAULT_OPTIONS, isRiskyByDefault } from "../../rules/setup";
import type { Terrain } from "../../rules/terrain";
import type { Field, Form } from "../fields";
import { profileField, styleField } from "../prompts/options";
import { terrainField } from "../prompts/terrain";
import type { Lineup, Row } from "./lineup";

const RULES = ["clock", "distance"] as const;
const LENGTH_NAMES = Object.keys(LENGTHS) as Length[];
const SWITCHES = ["veiled", "preview", "autoplay"] as const;

const Remembered = v.fallback(
  v.partial(
    v.object({
      rules: v.picklist(RULES),
      terrain: v.string(),
      risky: v.boolean(),
      typed: v.boolean(),
      clock: v.string(),
      distance: v.string(),
    }),
  ),
  {},
);

function lastSetup(): v.InferOutput<typeof Remembered> {
  return v.parse(Remembered, game.settings.get(MODULE_ID, "lastSetup"));
}

export function lastTerrain(): string {
  return lastSetup().terrain ?? shippedUuid("urban");
}

/** Working out a course takes a simulation, which most repaints of the set-up do not need again. */
let lastCourse: { key: string; gap: number; escape: number } | undefined;

/** The set-up's fields, and what they come to. It is made anew for each repaint. */
export class Choices {
  readonly shown: Record<string, object> = {};
  readonly rules: (typeof RULES)[number];
  readonly dice: Dice;
  readonly rows: Row[];
  readonly balanceHint: string;
  readonly sharing: Pick<StartInput, "asOne" | "fill">;
  /** The runners' strides in a distance chase, where they can be worked out. */
  field: Runners | null = null;
  #course = { gap: 0, escape: 0 };

  constructor(
    readonly form: Form,
    lineup: Lineup,
    readonly terrain: Terrain,
  ) {
    const last = lastSetup();
    form.forgetFields();
    this.rules = this.#pick("rules", RULES, { kind: "radio", label: t("setup.rules"), value: last.rules }, (value) => ({
      label: t(`rules.${value}.label`),
      hint: t(`rules.${value}.hint`),
    }));
    this.#add(terrainField(terrain));
    const typed = this.#add({ name: "typed", kind: "check", label: t("setup.typed"), value: last.typed }) !== "";
    const remembered = last[this.rules];
    const profile = getProfile(
      this.#add(profileField(remembered && findProfile(remembered) ? remembered : defaultProfile(this.rules, typed))),
    );
    const balance =
      this.rules === "clock"
        ? this.#pick("balance", BALANCES, { label: t("setup.balance") }, (value) => ({
            label: t(`balance.${value}.label`),
          }))
        : "none";
    this.balanceHint = t(`balance.${balance}.hint`);
    const { rows, asOne, fill } = lineup.arrange(balance);
    this.rows = rows;
    this.sharing = { asOne, fill };
    this.dice = {
      profile,
      typed,
      shift: defaultShift(
        profile,
        rows.map(({ runner }) => runner),
      ),
    };
    this.#add({ name: "name", label: t("setup.name"), placeholder: t("common.optional") });
    for (const name of SWITCHES)
      this.#add({ name, kind: "check", label: t(`switch.${name}.label`), hint: t(`switch.${name}.hint`) });
    if (this.rules === "clock") this.#clockFields(last.risky);
    else this.#distanceFields();
  }

  #add(field: Field): string {
    this.shown[field.name] = this.form.show(field);
    return this.form.text(field.name);
  }

  #pick<Value extends string>(
    name: string,
    values: readonly Value[],
    field: Omit<Field, "name">,
    words: (value: Value) => { label: string; hint?: string },
  ): Value {
    // A form only ever gives one of a field's choices.
    return this.#add({ ...field, name, choices: values.map((value) => ({ value, ...words(value) })) }) as Value;
  }

  #clockFields(risky = isRiskyByDefault(this.dice)): void {
    const die = Number(
      this.#add({
        name: "die",
        label: t("setup.die"),
        value: 6,
        choices: CLOCK_DICE.map((sides) => ({ value: String(sides), label: t("setup.dieName", { sides }) })),
      }),
    );
    this.#add({
      name: "clock",
      label: t("setup.clock"),
      value: die / 2,
      choices: Array.from({ length: die }, (_, index) => ({ value: String(index + 1), label: String(index + 1) })),
    });
    this.#add(styleField(risky));
    this.#add({
      name: "shift",
      kind: "number",
      label: t("setup.shift"),
      value: this.dice.shift,
      hint: t("setup.shiftHint"),
    });
  }

  #distanceFields(): void {
    const length = this.#pick(
      "length",
      LENGTH_NAMES,
      { kind: "radio", label: t("setup.length"), value: "medium" },
      (value) => ({
        label: t(`length.${value}`),
        hint: t("length.hint", { fewest: LENGTHS[value][0], most: LENGTHS[value][1] }),
      }),
    );
    const runners = this.rows.map(({ runner }) => runner);
    try {
      this.field = new Set(runners.map(({ side }) => side)).size === 2 ? fieldOf(runners, this, liveLookups()) : null;
    } catch (error) {
      // A check that cannot be read is named beside its runner.
      reasonOf(error);
    }
    const key = JSON.stringify([length, this.field]);
    this.#course = lastCourse = lastCourse?.key === key ? lastCourse : { key, ...courseFor(this.field, length) };
    const { id, perMetre } = unitOf(homeScene());
    const distance = (name: "gap" | "escape"): Field => ({
      name,
      kind: "number",
      label: t("common.inUnits", { label: t(`setup.${name}`), unit: t(`unitName.${id}`) }),
      value: Math.round(this.#course[name] * perMetre * 10) / 10,
    });
    this.#add(distance("gap"));
    const away = this.#pick("away", ["escape", "outlast", "ruling"], { label: t("setup.away") }, (value) => ({
      label: t(`away.${value}`),
    }));
    if (away === "escape") this.#add(distance("escape"));
    if (away === "outlast")
      this.#add({ name: "outlast", kind: "number", label: t("setup.outlast"), value: LENGTHS[length][0] + 1 });
    this.#add({
      name: "dragAt",
      kind: "number",
      label: t("setup.dragAt"),
      value: length === "long" ? LENGTHS.long[1] + 1 : DEFAULT_OPTIONS.dragAt,
    });
  }

  #needed(name: "gap" | "escape" | "outlast" | "dragAt"): number {
    return this.form.number(name) ?? refuse("invalid.empty", { field: t(`setup.${name}`) });
  }

  #metres(name: "gap" | "escape"): number {
    return this.form.isTouched(name) ? this.#needed(name) / unitOf(homeScene()).perMetre : this.#course[name];
  }

  /** What `api.start` would be given. It throws a Refusal for a field that cannot be read. */
  toInput(): StartInput {
    const { form, rules } = this;
    const sides = bySide((wanted) =>
      this.rows
        .filter(({ runner }) => runner.side === wanted)
        .map(({ runner: { side: _side, snapshot: _snapshot, ...runner } }) => runner),
    );
    const switches = Object.fromEntries(SWITCHES.map((name) => [name, form.flag(name)]));
    const common = {
      rules,
      ...sides,
      ...switches,
      name: form.text("name").trim(),
      terrain: this.terrain.uuid,
      profile: form.text("profile"),
      dice: this.dice.typed ? "typed" : undefined,
    };
    if (rules === "clock")
      return {
        ...common,
        ...this.sharing,
        die: form.number("die"),
        clock: form.number("clock"),
        risky: form.text("style") === "risky",
        shift: form.number("shift"),
      };
    const away = form.text("away");
    return {
      ...common,
      gap: this.#metres("gap"),
      escape: away === "escape" ? this.#metres("escape") : null,
      outlast: away === "outlast" ? this.#needed("outlast") : null,
      dragAt: this.#needed("dragAt"),
    };
  }

  /** The style and the dice are only remembered once the GM has chosen them, so that until then they follow the defaults. */
  async remember(): Promise<void> {
    const { form, rules } = this;
    const chosen = {
      ...(form.isTouched("style") && rules === "clock" && { risky: form.text("style") === "risky" }),
      ...(form.isTouched("profile") && { [rules]: form.text("profile") }),
    };
    await game.settings.set(MODULE_ID, "lastSetup", {
      ...lastSetup(),
      ...chosen,
      rules,
      terrain: this.terrain.uuid,
      typed: this.dice.typed,
    });
  }
}
